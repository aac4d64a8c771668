source: invented
story: The workers run a Dask worker beside sshd, so that an analyst can query the
  simulation output on their local disks. A client is running small queries.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
