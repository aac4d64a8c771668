source: https://github.com/AILab-CVC/YOLO-World/issues/614
story: The loss falls, climbs and then turns NaN for good, while the iterations go on at full speed.
cause_confirmed: false
expect:
  verdict: failing
  or_verdict: degraded
  root_cause:
  - loss-diverged
  also: []
  never:
  - training-stalled
  - launcher-stalled
  preflight: []
