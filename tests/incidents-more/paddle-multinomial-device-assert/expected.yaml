source: https://github.com/PaddlePaddle/Paddle/issues/43680
story: A policy network puts out NaN, a kernel asserts on it, and Paddle reports a launch failure. The other worker is left
  running and silent.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - cuda-error
  - loss-diverged
  also: []
  never:
  - gpu-fault
  - gpu-oom
  culprit: actor-critic-worker-1
  preflight: []
