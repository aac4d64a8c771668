source: https://github.com/kubeflow/mpi-operator/issues/552
story: 'The launcher counts as both active and failed. The maintainers explain that the failure is in the past: the first
  pod, still there with its ORTE error, started before its workers, and the second is training.'
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - peer-dns-failure
  - mpi-daemon-failure
  - crash-loop
  - unknown-failure
  - finished-not-released
  preflight: []
