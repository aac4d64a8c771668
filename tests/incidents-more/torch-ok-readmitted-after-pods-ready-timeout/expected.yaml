source: https://github.com/kubernetes-sigs/kueue/pull/2376
story: A test of Kueue's eviction Events, not an incident. The first admission timed out with a worker unplaced; the second
  is training. The old pod's FailedScheduling Event bears the new pod's name.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - unschedulable
  - worker-lost
  - deadline-exceeded
  preflight: []
