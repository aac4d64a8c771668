source: https://github.com/bghira/SimpleTuner/issues/3176
story: Larger images exhaust a GPU inside a compiled kernel. The exception names only a failed API call; the warning before it shows
  the cause.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - gpu-oom
  never:
  - host-oom
  culprit: flux-lora-worker-0
