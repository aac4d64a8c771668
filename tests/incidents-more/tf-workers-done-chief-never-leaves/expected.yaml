source: https://github.com/kubeflow/kubeflow/issues/4186
story: Training reaches its last step and the workers exit 0, but the chief and the parameter server never end. An hour later
  the job is still Running with a GPU.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - finished-not-released
  - training-stalled
  also: []
  never:
  - launcher-stalled
  - worker-lost
  - crash-loop
  preflight: []
