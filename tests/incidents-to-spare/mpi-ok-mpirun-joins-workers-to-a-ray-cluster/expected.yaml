source: invented
story: The team has only the MPI operator, and uses mpirun to run ray start on each
  worker. That returns at once, and the daemons run the trials of a head elsewhere.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
