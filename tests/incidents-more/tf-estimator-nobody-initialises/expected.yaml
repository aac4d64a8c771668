source: https://github.com/kubeflow/kubeflow/issues/1283
story: An old Estimator does not take its role as the chief, so nobody initialises the variables. The one pod has logged the
  same wait every 30 seconds for 71 minutes.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - launcher-stalled
  - rendezvous-failure
  also: []
  never:
  - training-stalled
  - crash-loop
