source: https://github.com/horovod/horovod/issues/585
story: After about a day of training one rank segfaulted in Horovod's background thread. Moved to an MPIJob under Open MPI
  5, whose closing lines were supplied; the workers keep their GPUs.
cause_confirmed: false
expect:
  verdict: failing
  culprit: acoustic-worker-1
  root_cause:
  - process-crashed
  also:
  - finished-not-released
  never:
  - host-oom
  - dependency-error
  preflight: []
