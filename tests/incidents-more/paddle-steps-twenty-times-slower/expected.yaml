source: https://github.com/PaddlePaddle/PaddleClas/issues/428
story: Training on a million images suddenly slows down. The excerpt shows only the earlier rate of 0.43 s a step; the size
  of the drop is supplied. It has lasted half an hour.
cause_confirmed: false
expect:
  verdict: degraded
  root_cause:
  - training-slow
  also: []
  never:
  - training-stalled
  - launcher-stalled
  preflight: []
