source: https://github.com/tensorflow/tensorflow/issues/37098
story: Keras reports a cancelled iterator as an error after every epoch. Here it trains on under Horovod.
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
