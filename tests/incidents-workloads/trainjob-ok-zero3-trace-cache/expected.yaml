source: https://github.com/deepspeedai/DeepSpeed/issues/6985
story: ZeRO-3 keeps invalidating its trace cache, always naming step 1, while the real steps rise.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  never:
  - training-stalled
  - no-progress-across-restarts
