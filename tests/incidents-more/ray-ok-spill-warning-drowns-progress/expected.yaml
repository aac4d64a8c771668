source: https://github.com/aertslab/scenicplus/issues/89
story: The raylet warns every ten seconds that a huge shared volume is over 95% full. Nothing spills and these steps ran well
  for the reporter. Progress lines, which are supplied, are rare and in an unusual form.
cause_confirmed: true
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
