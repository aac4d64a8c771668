source: https://github.com/dmlc/xgboost/issues/1379
story: XGBoost rejected a label outside the declared classes. Moved from Spark to an XGBoostJob in which one worker's shard
  holds the label and the others then fail their allreduce.
cause_confirmed: false
expect:
  verdict: failing
  culprit: churn-worker-1
  root_cause:
  - user-code-error
  also: []
  never:
  - rendezvous-failure
  - host-oom
  preflight: []
