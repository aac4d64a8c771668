source: https://github.com/ray-project/kuberay/issues/2359
story: The Ray job succeeded, but the submitter's log stream stopped short of the end and never closed, so the RayJob stays
  Running and the cluster is not shut down.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - finished-not-released
  also:
  - finished-not-released
  never:
  - training-stalled
  - launcher-stalled
  preflight: []
