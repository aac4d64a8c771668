source: https://github.com/NVIDIA/nccl/issues/1710
story: The first all-reduce fails with an RDMA access violation on every attempt, so the launcher loops.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - network-failure
  never:
  - gpu-fault
  - cuda-error
