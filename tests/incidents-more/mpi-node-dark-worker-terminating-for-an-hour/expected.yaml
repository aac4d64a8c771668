source: https://github.com/kubeflow/trainer/issues/2185
story: A failed node leaves a job hanging, with a pod that cannot be deleted. The report is a feature request with no log;
  here it is an MPIJob whose launcher just stops printing, and the NodeNotReady Event has expired.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - worker-lost
  also: []
  never:
  - launcher-stalled
  - host-oom
  - finished-not-released
  culprit: gpt-hvd-worker-1
  preflight: []
