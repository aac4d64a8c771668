source: https://github.com/ultralytics/ultralytics/issues/21765
story: Validation now and then scores zero while the training losses stay finite. An epoch takes 12 minutes and shows nothing
  until it ends; this one has been quiet for more than ten.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - loss-diverged
  preflight: []
