source: https://github.com/pytorch/pytorch/pull/106152
story: With errors suppressed, torch.compile prints a whole traceback as a warning for each frame it gives up on, then runs
  it eagerly. The exception itself is supplied. The latest one is under a minute old.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - user-code-error
  - dependency-error
  preflight: []
