source: https://github.com/tensorflow/tensorflow/issues/23953
story: The allocator says on the progress line that it ran out of memory, and that this is no failure. The snapshot is set
  while steps go on at their usual rate.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - gpu-oom
  - host-oom
  preflight: []
