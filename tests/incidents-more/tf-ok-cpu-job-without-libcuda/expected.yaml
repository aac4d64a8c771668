source: https://github.com/tensorflow/tensorflow/issues/46169
story: Every pod of a CPU job reports that there is no CUDA driver. The report's hang came from an evaluator; this job has
  none, asks for no GPU and is seven minutes into its start.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - gpu-unavailable
  - dependency-error
  preflight: []
