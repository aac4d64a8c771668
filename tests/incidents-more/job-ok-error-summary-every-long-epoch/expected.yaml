source: https://github.com/broadinstitute/ml4h/pull/64
story: The only output is a summary of skipped samples, NaNs among them, once per epoch. Epochs take 18 minutes and the last
  ended 15 minutes ago.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - loss-diverged
  - user-code-error
  preflight: []
