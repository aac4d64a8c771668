source: https://github.com/volcano-sh/volcano/issues/1782
story: The device plugin has withdrawn one of a node's GPUs but Volcano still binds a pod there, and the kubelet refuses it.
  The pod has no container statuses and no log. The other two wait for it in silence.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - pod-setup-failed
  - gpu-unavailable
  also: []
  never:
  - training-stalled
  - user-code-error
  - gpu-oom
  culprit: conformer-l-worker-1
  preflight: []
