source: https://github.com/tensorflow/tensorflow/issues/28096
story: One worker restarted and the others still hold its old device incarnation, so each of its tries aborts. Nobody has
  stepped for 27 minutes. Why it first died is no longer in any log; the end of the error line is supplied.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - gang-out-of-step
  - crash-loop
  - rendezvous-failure
  also: []
  never:
  - user-code-error
  - gpu-fault
  - host-oom
  culprit: resnet-replicated-worker-1
  preflight: []
