source: https://github.com/pmodels/mpich/issues/4712
story: Hydra gives its proxies the master's short host name, which the workers cannot resolve. The proxies exit with a hint
  about firewalls, and mpiexec waits for them for ever.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - peer-dns-failure
  - mpi-daemon-failure
  also: []
  never:
  - training-stalled
  - ssh-failure
