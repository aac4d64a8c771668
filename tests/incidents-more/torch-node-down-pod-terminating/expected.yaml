source: https://github.com/kubeflow/trainer/issues/2072
story: A node is shut down under a running job. Its pod stays Terminating and is never replaced; the other two time out, restart
  and wait for it.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - worker-lost
  also: []
  never:
  - host-oom
  - gpu-fault
  culprit: granite-ft-worker-1
  preflight: []
