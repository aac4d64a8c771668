source: https://github.com/kubeflow/trainer/issues/1872
story: Two pods of eight GPUs were expected to give ranks 0 to 15. Without a launcher each runs one process, so the job trains
  on two of its sixteen GPUs.
cause_confirmed: true
expect:
  verdict: degraded
  root_cause:
  - idle-resources
  also: []
  never:
  - training-stalled
  - launcher-stalled
  preflight: []
