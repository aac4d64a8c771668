source: https://github.com/GoogleCloudPlatform/gcs-fuse-csi-driver/issues/50
story: A bucket mount goes away when its FUSE process ends. Here the injected sidecar of one worker is killed for memory,
  that worker's loader fails two seconds later, and the rest time out after ten minutes.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - host-oom
  - storage-failure
  also: []
  never:
  - gpu-oom
  - user-code-error
  - network-failure
  culprit: w2v-pretrain-worker-1
  preflight: []
