source: https://github.com/volcano-sh/volcano/issues/2701
story: The device plugin cannot allocate a GPU, so the kubelet rejects the worker. Nothing replaces it and the master waits
  in silence.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - pod-setup-failed
  - gpu-unavailable
  also: []
  never:
  - training-stalled
  - host-oom
  - image-pull-failed
  culprit: clip-ft-worker-0
  preflight: []
