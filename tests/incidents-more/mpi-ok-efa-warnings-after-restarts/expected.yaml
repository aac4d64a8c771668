source: https://github.com/aws/aws-k8s-tester/pull/464
story: A sound MPIJob over EFA prints libfabric and NCCL plugin lines that read as failures. The training, and three launcher
  restarts while DNS caught up, are supplied.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - crash-loop
  - peer-dns-failure
  - network-failure
  - dependency-error
  - mpi-daemon-failure
  preflight: []
