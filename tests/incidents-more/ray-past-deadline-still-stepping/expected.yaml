source: https://github.com/ray-project/kuberay/pull/5295
story: KubeRay marks a RayJob Failed at its deadline without stopping the driver, so jobStatus stays RUNNING. Fifteen minutes
  later the log still shows steps and the cluster holds its GPUs.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - deadline-exceeded
  also: []
  never:
  - training-stalled
  - unknown-failure
  preflight: []
