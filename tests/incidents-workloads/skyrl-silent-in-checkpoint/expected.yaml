source: https://github.com/marin-community/marin/issues/9209
story: An upload to the object store hangs without a word. The snapshot shows only 75 minutes of silence after the save began.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - training-stalled
