source: https://github.com/kubernetes-sigs/jobset/issues/1187
story: 'With exclusive placement the webhook refuses the followers until the leader has a node. The loud admission error is
  fallout: the leader cannot be placed, as the node group is at its limit.'
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - unschedulable
  also: []
  never:
  - launcher-stalled
  - crash-loop
  preflight: []
