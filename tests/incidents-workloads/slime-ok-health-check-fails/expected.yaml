source: https://github.com/sgl-project/sglang/issues/22511
story: Long prefills fail an engine's health check in every rollout, and every rollout completes.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  never:
  - service-unavailable
  - training-stalled
