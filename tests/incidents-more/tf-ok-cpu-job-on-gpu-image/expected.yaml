source: https://github.com/haotianteng/Chiron/issues/99
story: A GPU build of TensorFlow without CUDA prints a missing library and a cuInit error, then runs on the CPU. Here the
  job asks for no GPU. The errors are the last real output of its parameter server, and its evaluator only waits.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - gpu-unavailable
  - dependency-error
  - cuda-error
  preflight: []
