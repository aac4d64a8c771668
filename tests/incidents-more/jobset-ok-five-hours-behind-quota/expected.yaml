source: https://github.com/kubernetes-sigs/kueue/issues/1344
story: Kueue left a job pending because earlier ones had used the quota of the one flavor that it tried. Moved to a JobSet,
  five hours in the queue with no pods; it starts when another job ends.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - unschedulable
  - pods-not-created
  - launcher-stalled
  - gang-deadlock
  preflight: []
