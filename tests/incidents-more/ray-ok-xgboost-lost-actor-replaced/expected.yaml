source: https://github.com/ray-project/xgboost_ray/pull/23
story: A node is killed under XGBoost on Ray. The actor is replaced and boosting resumes from the checkpoint; that was 18
  minutes ago. The excerpt ends at the kill, so the recovery lines are supplied.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - worker-lost
  - user-code-error
  - no-progress-across-restarts
  preflight: []
