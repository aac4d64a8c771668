source: https://github.com/kubernetes-sigs/dra-driver-nvidia-gpu/issues/1486
story: Two pods waited almost nine minutes for their compute domain. The warning Events remain, and the job now trains.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  never:
  - pod-setup-failed
  - launcher-stalled
