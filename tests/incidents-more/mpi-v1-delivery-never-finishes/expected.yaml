source: https://github.com/kubeflow/mpi-operator/issues/481
story: Both workers are ready and the launcher never leaves Init:0/1. Nothing reports an error. The part of the thread that
  was read finds no cause.
cause_confirmed: false
expect:
  verdict: failing
  only_suspected: true
  root_cause:
  - launcher-stalled
  also: []
  never:
  - training-stalled
  - crash-loop
  - image-pull-failed
  - idle-session
  - unschedulable
  preflight: []
