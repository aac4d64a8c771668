source: https://github.com/verl-project/verl/issues/2626
story: From step 9 the gradients are NaN and the reward is zero. Steps keep coming.
cause_confirmed: false
expect:
  verdict: failing
  or_verdict: degraded
  root_cause:
  - loss-diverged
  never:
  - training-stalled
