source: https://github.com/dmlc/xgboost/issues/6428
story: A ranking job under the XGBoost operator evaluates AUC on a shard that fails its one-class check. The reporter traced
  it to one data file. The other ranks' all-reduce then fails.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - user-code-error
  also: []
  never:
  - host-oom
  - process-crashed
  culprit: ltr-xgb-worker-1
  preflight: []
