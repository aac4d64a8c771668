source: https://github.com/NVIDIA/nccl/issues/1925
story: The workers have no IMEX channel, so NCCL cannot use multi-node NVLink on any of them. The hardware is sound.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - network-failure
  - gpu-unavailable
  never:
  - user-code-error
  - ssh-failure
