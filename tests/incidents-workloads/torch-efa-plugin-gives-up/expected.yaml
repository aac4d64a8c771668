source: https://github.com/aws/aws-ofi-nccl/issues/803
story: The pods hold EFA devices, the plugin fails to start, and the job trains over TCP.
cause_confirmed: false
expect:
  verdict: degraded
  root_cause:
  - slow-interconnect
  never:
  - network-failure
  - shm-too-small
