source: https://github.com/kubeflow/trainer/issues/3358
story: The operator never wakes to enforce a JAXJob's deadline. The job is at nearly four times its limit and trains normally;
  nothing has ended it.
cause_confirmed: true
expect:
  verdict: healthy
  or_verdict: degraded
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  preflight: []
