source: https://github.com/marin-community/marin/issues/9213
story: One pod's checkpoint upload is throttled by S3 and its rank skips the barrier. No step follows; 30 minutes later a rank on the
  other pod times out.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - storage-failure
  never:
  - host-oom
  culprit: sky-rlvr-sjjjr-gpu-worker-sww94
