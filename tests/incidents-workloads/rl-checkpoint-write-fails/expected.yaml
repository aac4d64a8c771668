source: https://github.com/verl-project/verl/issues/3346
story: One worker's checkpoint shard cannot be written. No errno says why.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - storage-failure
  never:
  - user-code-error
  culprit: tool-rl-sw5d8-gpu-worker-6wh8p
