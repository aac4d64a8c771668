source: https://github.com/kubeflow/mpi-operator/issues/386
story: The launcher's node has the image and the workers' nodes must pull it. Five launcher pods fail on DNS and stay listed;
  the sixth trains. The report describes the scenario without logs.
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
  - ssh-failure
  - mpi-daemon-failure
  preflight: []
