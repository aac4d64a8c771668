source: https://github.com/kubernetes-sigs/kueue/issues/3936
story: Kueue admitted the Workload 52 minutes ago and never resumed the Job, which holds quota and has no pod. It looks queued
  but is not waiting for anything.
cause_confirmed: false
expect:
  verdict: failing
  or_verdict: degraded
  root_cause:
  - pods-not-created
  also: []
  never:
  - launcher-stalled
  - training-stalled
  - crash-loop
  preflight: []
