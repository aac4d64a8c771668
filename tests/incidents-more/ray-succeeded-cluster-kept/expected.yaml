source: https://github.com/ray-project/kuberay/issues/1023
story: A RayJob succeeds, but shutdownAfterJobFinishes is false by default, so its cluster stays. Here four GPUs have been
  idle for well over an hour.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - finished-not-released
  also:
  - finished-not-released
  never:
  - training-stalled
  - launcher-stalled
  - unknown-failure
  preflight: []
