source: https://github.com/kubeflow/mpi-operator/issues/61
story: kubectl exec to one worker times out because the API server cannot reach that node's kubelet. The error gives only
  the node's address. The routing message that names a sound worker, and mpirun hanging afterwards, are supplied.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - ssh-failure
  also: []
  never:
  - training-stalled
  - peer-dns-failure
  culprit: resnet-4x8-worker-2
  preflight: []
