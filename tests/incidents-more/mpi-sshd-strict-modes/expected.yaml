source: https://github.com/kubeflow/mpi-operator/issues/424
story: The workers' sshd refuses the mounted key because of the modes of /root/.ssh. The launcher is denied on every try and
  crash-loops while the workers keep their GPUs.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - ssh-failure
  also:
  - crash-loop
  never:
  - peer-dns-failure
  - training-stalled
  preflight: []
