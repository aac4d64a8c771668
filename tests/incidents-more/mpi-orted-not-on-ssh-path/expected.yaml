source: https://github.com/kubeflow/mpi-operator/issues/488
story: Open MPI lives in a conda prefix that a non-interactive ssh session does not have on its PATH. The login works, the
  daemon is not found, and the launcher crash-loops. Only the first error line is from the part of the report that was read.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - mpi-daemon-failure
  - dependency-error
  - bad-launch-command
  also:
  - crash-loop
  never:
  - peer-dns-failure
  - ssh-failure
  - training-stalled
