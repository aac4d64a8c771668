source: https://github.com/kubeflow/mpi-operator/issues/470
story: The launcher of a v2beta1 MPIJob crashed twice before the pod network was ready, then ran. The DeepSpeed workload and
  the ssh error were supplied; the BackOff Event and the failed log are still there.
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
  - mpi-daemon-failure
  - dependency-error
  - launcher-race
