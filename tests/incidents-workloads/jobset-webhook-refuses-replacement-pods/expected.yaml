source: https://github.com/kubernetes-sigs/jobset/pull/1276
story: The leader pod of an exclusively placed JobSet fails and is replaced. JobSet's webhook now counts two leaders and refuses
  every follower, so the new leader has waited alone for 78 minutes and the Job never fails.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - pods-not-created
  - worker-lost
  never:
  - user-code-error
  - unschedulable
  preflight: []
