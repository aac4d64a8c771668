source: https://github.com/modelscope/ms-swift/issues/8306
story: A checkpoint writer on one pod dies of a segmentation fault during the second save. Its parent rank waits for it, and
  the job has been silent for 70 minutes.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - process-crashed
  culprit: qwen27-sft-worker-0
  never:
  - launcher-stalled
  preflight: []
