source: https://github.com/ThilinaRajapakse/simpletransformers/issues/763
story: Ignored loader assertions follow every evaluation, and each epoch's bar shows only when it ends, after 12 minutes.
  The log ends in a traceback that is ten minutes old, as it has twice before.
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
