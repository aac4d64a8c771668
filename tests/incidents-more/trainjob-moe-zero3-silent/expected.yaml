source: https://github.com/deepspeedai/DeepSpeed/issues/7461
story: A mixture-of-experts fine-tune under ZeRO-3 hangs with no error; marking the expert blocks as leaf modules fixed it.
  Here it queued for a long while, trained for 19 minutes and has been silent for 28.
cause_confirmed: true
expect:
  verdict: failing
  only_suspected: true
  root_cause:
  - training-stalled
  also:
  - training-stalled
  never:
  - launcher-stalled
  - gpu-oom
  - collective-timeout
  preflight: []
