source: https://github.com/dmlc/xgboost/issues/7962
story: The JVM wrapper logs the tracker's stderr at ERROR level, so every boosting round is an ERROR line. Training is sound.
  Moved from Spark to an XGBoostJob.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - user-code-error
  - rendezvous-failure
  preflight: []
