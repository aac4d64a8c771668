source: https://github.com/kubeflow/trainer/issues/2363
story: A TrainJob requests a GPU with no limit. Its JobSet is made, but the API server refuses the child Job, so no pod ever
  appears. The report has the error in the controller's log; here it is an Event.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - pods-not-created
  - invalid-spec
  also: []
  never:
  - unschedulable
  - training-stalled
  - image-pull-failed
  preflight: []
