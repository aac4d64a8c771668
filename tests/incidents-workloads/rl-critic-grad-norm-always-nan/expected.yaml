source: https://github.com/verl-project/verl/issues/870
story: On two nodes the critic's gradient norm is NaN at every step, so each critic update is skipped while steps go on.
cause_confirmed: false
expect:
  verdict: failing
  or_verdict: degraded
  root_cause:
  - loss-diverged
  never:
  - training-stalled
