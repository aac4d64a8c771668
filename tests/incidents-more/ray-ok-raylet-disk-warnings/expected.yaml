source: https://github.com/ray-project/ray/issues/36959
story: The raylet repeats at error level that its disk is over 95% full, which was only a nuisance. Moved to a RayJob that
  spills nothing and steps every 88 seconds amid those lines.
cause_confirmed: false
expect:
  verdict: healthy
  or_verdict: degraded
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - storage-failure
  - host-oom
  preflight: []
