source: https://github.com/openebs-archive/dynamic-nfs-provisioner/issues/184
story: After its NFS server restarted, a pod hung on the mount and the kubelet could not kill it. Moved to a PyTorchJob that
  was suspended 55 minutes ago and whose worker still holds eight GPUs.
cause_confirmed: false
expect:
  verdict: failing
  or_verdict: degraded
  culprit: sft-13b-worker-0
  root_cause:
  - stuck-terminating
  also: []
  never:
  - launcher-stalled
  - crash-loop
  - pods-not-created
  preflight: []
