source: https://github.com/InternLM/lmdeploy/issues/3457
story: A raylet warns every ten seconds that its disk is over 95% full, with 42 GB free and not shrinking. Moved to a training
  job that spills nothing.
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
  preflight: []
