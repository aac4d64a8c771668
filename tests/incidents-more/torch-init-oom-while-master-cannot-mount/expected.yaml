source: https://github.com/kubeflow/trainer/issues/1734
story: The master never comes up, and the workers' endless init loop grows until it is OOM-killed at 20 MiB, which misleads.
  The missing secret that holds the master back is supplied.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - pod-setup-failed
  also: []
  never:
  - gpu-oom
  - training-stalled
  culprit: seg-unet-master-0
  preflight: []
