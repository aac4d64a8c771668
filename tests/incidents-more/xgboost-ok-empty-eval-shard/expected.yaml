source: https://github.com/ray-project/xgboost_ray/issues/12
story: With more workers than the data can feed, XGBoost warns of an empty label set at every round, and training completes.
  Moved to an XGBoostJob in which one worker has no evaluation rows.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - user-code-error
  - loss-diverged
  preflight: []
