source: https://github.com/PaddlePaddle/PaddleOCR/issues/8857
story: A blank line in a label file makes the loader print an error and a traceback and take another sample; the reported
  run reached its last epochs. Here both logs end with that traceback.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - user-code-error
  preflight: []
