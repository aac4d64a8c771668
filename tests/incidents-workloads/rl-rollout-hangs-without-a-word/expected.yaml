source: https://github.com/verl-project/verl/issues/7180
story: After sixteen steps of 75 seconds, a rollout never returns. Nothing is logged for 45 minutes.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - training-stalled
