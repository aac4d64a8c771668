source: https://github.com/kubeflow/trainer/issues/1658
story: The job is Succeeded once the chief exits, while the evaluator still scores the last checkpoint. That was 50 seconds
  ago, within the release limit.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - finished-not-released
  preflight: []
