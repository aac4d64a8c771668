source: https://github.com/kubeflow/kubeflow/issues/4711
story: The template names a service account that the namespace lacks, so no pod is ever created.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - pods-not-created
  also: []
  never:
  - unschedulable
  - launcher-stalled
  preflight: []
