source: https://github.com/NVIDIA/nccl/issues/162
story: An old NCCL says that it cannot open two shared objects and falls back to sockets, which a maintainer calls normal.
  Keras prints once an epoch, and the first has run for 17 minutes.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - dependency-error
  - network-failure
  preflight: []
