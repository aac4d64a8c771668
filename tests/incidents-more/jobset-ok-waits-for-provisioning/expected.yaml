source: https://github.com/kubernetes-sigs/kueue/pull/2007
story: Quota was reserved four hours ago and the job waits for the cloud to provision its nodes. The check's placeholder message
  reads like a failure, and its state is Pending.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - unschedulable
  - pods-not-created
  preflight: []
