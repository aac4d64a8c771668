source: https://github.com/kubernetes-sigs/kueue/issues/9807
story: Kueue preempts a running low-priority job and queues it again, as the report describes. The snapshot is taken 22 seconds
  in, while the pods are terminating.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - worker-lost
  - stuck-terminating
  - unschedulable
  - finished-not-released
  preflight: []
