source: Kubeflow training operator report "The WORLD_SIZE environment variable for elastic policy is not getting set correctly"
story: An elastic job asked for two processes on each of two pods, but the operator did not pass spec.nprocPerNode on in elastic
  mode, so the world size was 2 rather than 4. An operator fix resolved it.
cause_confirmed: true
expect:
  verdict: degraded
  root_cause:
  - world-size-mismatch
  - idle-resources
  also: []
  never:
  - invalid-spec
  - training-stalled
  preflight: []
