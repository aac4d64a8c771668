source: https://github.com/pytorch/pytorch/issues/94795
story: Dynamo's debug log prints a full traceback at each graph break and carries on. The snapshot is taken in the first compile,
  eight minutes after the third such traceback, with no step yet and no process gone.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - user-code-error
  preflight: []
