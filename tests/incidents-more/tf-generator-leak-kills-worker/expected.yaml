source: https://github.com/tensorflow/tensorflow/issues/37515
story: Memory grows with each epoch of a generator-fed Keras run until the process is killed. Moved to two workers; the survivor
  reports a closed socket.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - host-oom
  also: []
  never:
  - gpu-oom
  culprit: leaf-cls-worker-1
  preflight: []
