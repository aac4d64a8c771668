source: https://github.com/open-mmlab/mmaction2/issues/923
story: 'A run sometimes slows down after some thousands of iterations until it is killed and resumed. The slow rate is supplied:
  a sixth of the earlier one, for most of an hour.'
cause_confirmed: false
expect:
  verdict: degraded
  root_cause:
  - training-slow
  also:
  - training-slow
  never:
  - training-stalled
  - launcher-stalled
  preflight: []
