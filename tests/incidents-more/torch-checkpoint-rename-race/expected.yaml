source: https://github.com/axolotl-ai-cloud/axolotl/issues/948
story: Several nodes rename the same staging checkpoint folder and the one that comes late raises. The other pods still wait
  for it.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - storage-failure
  - user-code-error
  also: []
  never:
  - disk-full
  - host-oom
  culprit: mistral-sft-worker-1
  preflight: []
