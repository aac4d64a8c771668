source: https://github.com/gpustack/gpustack/issues/3888
story: Twenty minutes into start-up, the rollout engine is compiling kernels and says each minute that processes may be hanging. It
  is within the warm-up.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  never:
  - shm-too-small
  - launcher-stalled
  - training-stalled
