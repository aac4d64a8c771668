source: https://github.com/deepspeedai/DeepSpeed/issues/3529
story: A fine-tune that works on one GPU hangs at its first step on several. Nothing has been logged for 85 minutes.
cause_confirmed: false
expect:
  verdict: failing
  only_suspected: true
  root_cause:
  - launcher-stalled
  - training-stalled
  also: []
  never:
  - ssh-failure
  - network-failure
  - collective-timeout
  preflight: []
