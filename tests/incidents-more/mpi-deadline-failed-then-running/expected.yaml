source: https://github.com/NascentCore/3k/issues/368
story: The deadline ended the job and its pods are gone. The operator left Running true as the last condition, after Failed.
  The Events have expired.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - deadline-exceeded
  also: []
  never:
  - pods-not-created
  - launcher-stalled
  - worker-lost
  - finished-not-released
  preflight: []
