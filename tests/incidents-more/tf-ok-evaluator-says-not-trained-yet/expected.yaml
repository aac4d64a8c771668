source: https://github.com/lambdaji/tf_repos/issues/6
story: The evaluator has said for 28 minutes that the model is not trained, and TensorBoard's thread logs a checkpoint error
  after each step line. The chief trains and the evaluator's half-hour wait is not over.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - storage-failure
  preflight: []
