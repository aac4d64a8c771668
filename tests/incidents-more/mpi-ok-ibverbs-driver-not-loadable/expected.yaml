source: https://github.com/NVIDIA/nccl/issues/1044
story: libibverbs cannot load a driver for hardware that is not there, and training is unaffected. Here the job is five minutes
  in and still lists its data.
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
