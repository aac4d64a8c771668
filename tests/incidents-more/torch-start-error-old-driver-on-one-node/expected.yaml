source: https://github.com/SyneRBI/PETRIC2/issues/27
story: The image needs CUDA 12.8 and one node's driver is older, so the runtime hook refuses to start that worker. Every training
  log is empty; the cause is in the last state and an Event.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - gpu-unavailable
  - pod-setup-failed
  also: []
  never:
  - training-stalled
  - user-code-error
  - image-pull-failed
  culprit: recon-unet-worker-0
  preflight: []
