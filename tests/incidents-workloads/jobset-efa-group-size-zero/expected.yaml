source: https://github.com/aws/aws-ofi-nccl/issues/1063
story: The pods hold EFA devices, the plugin fails to start, and training runs steadily over sockets.
cause_confirmed: false
expect:
  verdict: degraded
  root_cause:
  - slow-interconnect
  never:
  - network-failure
