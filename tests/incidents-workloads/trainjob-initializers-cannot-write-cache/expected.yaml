source: https://github.com/kubeflow/mcp-server/issues/33
story: With no HF_HOME and an arbitrary user id, both initializers fail to create /.cache. No trainer pod is ever made.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - user-code-error
  - storage-failure
  never:
  - pods-not-created
  - service-unavailable
