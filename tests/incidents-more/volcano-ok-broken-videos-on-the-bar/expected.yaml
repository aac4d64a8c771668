source: https://github.com/PKU-YuanGroup/Video-LLaVA/issues/163
story: Empty and damaged videos are skipped with decoder errors glued to the progress bar. One pod prints nothing else. Training
  goes on.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - storage-failure
  - user-code-error
  preflight: []
