source: https://github.com/kubeflow/pytorch-operator/issues/364
story: One worker of a DDP job was deleted. The operator made a new pod of the same name, which never joined, and training
  stopped with all pods Running. Seen 19 minutes later; nothing logs an error.
cause_confirmed: true
expect:
  verdict: failing
  culprit: mnist-ddp-worker-1
  root_cause:
  - gang-out-of-step
  - worker-lost
  also: []
  never:
  - crash-loop
  - idle-session
  preflight: []
