source: https://github.com/kubeflow/trainer/issues/567
story: The registry denies the workers' image. Here the chief and parameter server use another one, start, and wait for the
  workers while the job reads Running.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - image-pull-failed
  also: []
  never:
  - unschedulable
  - training-stalled
  - crash-loop
  preflight: []
