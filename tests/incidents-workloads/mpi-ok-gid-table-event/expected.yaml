source: https://github.com/NVIDIA/nccl/issues/1819
story: An address change on one adapter draws InfiniBand warnings. The step rate does not move.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  never:
  - network-failure
  - slow-interconnect
