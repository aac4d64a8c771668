source: https://github.com/NVIDIA/nccl/issues/1405
story: 'NCCL on a worker got RoCE completions with status 12. What follows was supplied: with asynchronous error handling
  off nothing exits, and no step has come for 19 minutes.'
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - network-failure
  also:
  - training-stalled
  never:
  - gpu-fault
  - launcher-stalled
  - rendezvous-failure
  preflight: []
