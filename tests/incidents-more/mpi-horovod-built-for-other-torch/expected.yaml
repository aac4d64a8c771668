source: https://github.com/horovod/horovod/issues/1059
story: Horovod's extension did not match the PyTorch libraries that were loaded, so the import failed on every rank. As an
  MPIJob, the launcher crash-loops while the job reads Running.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - dependency-error
  also:
  - crash-loop
  never:
  - ssh-failure
  - peer-dns-failure
  preflight: []
