source: https://github.com/NVIDIA-NeMo/Speech/issues/9291
story: Pretraining on several nodes stops at about step 197 with no exception. The logs have been silent for 38 minutes.
cause_confirmed: false
expect:
  verdict: failing
  only_suspected: true
  root_cause:
  - training-stalled
  also:
  - training-stalled
  never:
  - launcher-stalled
  - unschedulable
  - collective-timeout
  preflight: []
