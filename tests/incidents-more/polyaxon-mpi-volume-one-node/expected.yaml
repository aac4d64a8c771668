source: https://github.com/NVIDIA/deepops/pull/587
story: An MPI example fails when scaled out because its volume cannot be mounted on all workers. Moved to a Polyaxon run;
  the single-node volume behind it is supplied.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - pod-setup-failed
  also: []
  never:
  - unschedulable
  - image-pull-failed
  - training-stalled
  preflight: []
