source: https://github.com/mks0601/Hand4Whole_RELEASE/issues/31
story: The time spent reading data jumps while compute time stays the same. Here steps have been nearly ten times slower for
  45 minutes, and they still come.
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
  - storage-failure
  preflight: []
