source: https://github.com/dmlc/gluon-cv/issues/142
story: Both SSD loss terms turn NaN early and stay so while batches go on. Neither is called 'loss' in the log.
cause_confirmed: false
expect:
  verdict: failing
  or_verdict: degraded
  root_cause:
  - loss-diverged
  also: []
  never:
  - training-stalled
  - launcher-stalled
  preflight: []
