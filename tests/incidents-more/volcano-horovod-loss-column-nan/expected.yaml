source: https://github.com/horovod/horovod/issues/1051
story: The total loss of a half-precision Horovod ResNet run turned to nan while steps went on at full speed. Moved to Volcano;
  the unlabelled loss column has been nan for over 40 minutes.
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
