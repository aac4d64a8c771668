source: https://github.com/vllm-project/ci-infra/pull/578
story: A JobSet fails after three hours with no failed container and no pod left. Its own status names no cause; the child
  Job's does.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - deadline-exceeded
  also: []
  never:
  - worker-lost
  - pods-not-created
  - unknown-failure
  preflight: []
