source: https://github.com/kubeflow/kubeflow/issues/147
story: One worker restarts just as the others finish, then waits for ever for peers that have exited, holding its GPU. The
  report has no log; the lines are TensorFlow's usual ones.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - gang-out-of-step
  - finished-not-released
  - worker-lost
  also: []
  never:
  - crash-loop
  - user-code-error
  - host-oom
  preflight: []
