source: https://github.com/kubeflow/mpi-operator/issues/658
story: A two-worker Horovod MPIJob on a vendor TensorFlow image fails when its pods land on different nodes; the launcher
  cannot find the workers. No log was posted and no cause was found.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - peer-dns-failure
  also:
  - crash-loop
  never:
  - training-stalled
  - not-enough-slots
  preflight: []
