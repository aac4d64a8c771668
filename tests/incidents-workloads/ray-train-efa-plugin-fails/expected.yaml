source: https://github.com/awslabs/awsome-distributed-ai/issues/386
story: The pods hold EFA devices, the plugin fails to start, and training goes on over sockets.
cause_confirmed: false
expect:
  verdict: degraded
  root_cause:
  - slow-interconnect
  never:
  - training-stalled
