source: https://github.com/tensorflow/tensorflow/issues/43546
story: TensorFlow's allocator says that it ran out of memory, and that this is no failure. Moved to a TFJob that finishes
  its epochs on time, with those notices as the last lines of both logs.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - gpu-oom
  - gpu-unavailable
  - dependency-error
  preflight: []
