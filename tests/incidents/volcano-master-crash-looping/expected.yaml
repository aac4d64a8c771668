source: Volcano report "ORTE does not know how to route a message to the specified daemon"
story: A Volcano Horovod master starts mpiexec without waiting for its eight workers and dies because one worker's name does
  not resolve; the ORTE routing banner then names a different worker. In this variant the name never starts resolving.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - peer-dns-failure
  - launcher-race
  also:
  - crash-loop
  never:
  - training-stalled
  - not-enough-slots
  culprit: hvd-digits-worker-5
