source: https://github.com/kubeflow/mpi-operator/issues/503
story: 'To compare speeds, the reporter ran mpirun by hand inside the pod of an eight-GPU MPIJob. This case is the state such
  a test leaves, not the reported slowdown: the sleeping launcher was supplied, and is seven hours old.'
cause_confirmed: false
expect:
  verdict: degraded
  root_cause:
  - idle-session
  also: []
  never:
  - launcher-stalled
  - training-stalled
