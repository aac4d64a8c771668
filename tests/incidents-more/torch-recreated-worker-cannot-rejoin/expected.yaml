source: https://github.com/kubeflow/pytorch-operator/issues/359
story: When one pod is rescheduled, the whole job hangs. The survivors sit in a collective, and the new pod waits at a start-up
  barrier that they passed long ago. The log lines are supplied.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - gang-out-of-step
  - worker-lost
  also: []
  never:
  - crash-loop
  - host-oom
  culprit: resnet-ddp-worker-1
  preflight: []
