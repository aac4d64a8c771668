source: https://github.com/pytorch/pytorch/issues/45826
story: Reading a checkpoint from a shared file system hit a stale handle, and PyTorch then aborted on an internal assertion.
  Moved to a Volcano job, where the other pods only lose their peer.
cause_confirmed: false
expect:
  verdict: failing
  culprit: unet-resume-worker-1
  root_cause:
  - storage-failure
  also: []
  never:
  - disk-full
  - cuda-error
  preflight: []
