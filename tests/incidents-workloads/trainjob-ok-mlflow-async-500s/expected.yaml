source: https://github.com/mlflow/mlflow/issues/14627
story: The tracker answers some batches of MLflow's background queue with 500s. Training keeps its pace.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  never:
  - network-failure
  - training-stalled
  - user-code-error
