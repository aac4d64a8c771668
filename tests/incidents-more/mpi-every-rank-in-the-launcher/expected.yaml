source: https://github.com/kubeflow/mpi-operator/issues/472
story: The image's mpirun does not use the operator's hostfile and starts all four ranks inside the launcher pod. The run
  makes progress there, and no worker has ever seen a login. The solver's lines are supplied.
cause_confirmed: false
expect:
  verdict: degraded
  root_cause:
  - idle-resources
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - ssh-failure
  - not-enough-slots
  preflight: []
