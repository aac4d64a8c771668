source: https://github.com/kubeflow/trainer/issues/999
story: A preempted node comes back before its GPU is registered, and the kubelet fails the worker despite OnFailure. That
  fails the TFJob, while the other replicas go on stepping.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - worker-lost
  - pod-setup-failed
  - gpu-unavailable
  also: []
  never:
  - gpu-oom
  - host-oom
  - training-stalled
  culprit: las-train-worker-1
  preflight: []
