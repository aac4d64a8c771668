source: https://github.com/tensorflow/tensorflow/issues/40920
story: The driver is not running on one node, so TensorFlow finds no device there. Here that worker falls back to the CPU
  and crawls while the others train. The parameter server, which asks for no GPU, prints the same line harmlessly.
cause_confirmed: false
expect:
  verdict: degraded
  or_verdict: failing
  root_cause:
  - gpu-unavailable
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - gpu-fault
  culprit: bilstm-crf-worker-1
  preflight: []
