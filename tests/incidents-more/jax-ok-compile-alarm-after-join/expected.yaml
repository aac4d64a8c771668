source: https://github.com/jax-ml/jax/issues/26098
story: A compile that its author knows to take 25 minutes logs XLA alarms at error level. The processes have joined, no step
  is taken yet, and the log has been quiet for 19 minutes, within the warm-up limit.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - rendezvous-failure
  preflight: []
