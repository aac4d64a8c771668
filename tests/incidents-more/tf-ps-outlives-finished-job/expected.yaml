source: https://github.com/kubeflow/kubeflow/issues/1334
story: Master and worker completed two hours ago. The parameter server still runs and holds a GPU.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - finished-not-released
  also: []
  never:
  - training-stalled
  - launcher-stalled
  preflight: []
