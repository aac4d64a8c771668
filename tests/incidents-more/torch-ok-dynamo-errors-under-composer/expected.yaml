source: https://github.com/pytorch/torchdynamo/issues/887
story: Dynamo prints TypeError and NotImplementedError tracebacks and training does not stop. The messages after the exception
  names are supplied.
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
