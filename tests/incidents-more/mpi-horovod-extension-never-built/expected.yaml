source: https://github.com/horovod/horovod/issues/3877
story: The image has Horovod without its TensorFlow extension. Every rank fails at import and the launcher keeps restarting.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - dependency-error
  also:
  - crash-loop
  never:
  - ssh-failure
  - training-stalled
  preflight: []
