source: https://github.com/pytorch/pytorch/issues/10577
story: Saving the model fails with an I/O error. The commenter's file server was full, which the snapshot does not show. The
  worker times out ten minutes later.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - storage-failure
  also: []
  never:
  - gpu-fault
  - host-oom
  culprit: wsol-r50-master-0
  preflight: []
