source: https://github.com/open-mpi/ompi/issues/7719
story: mpirun -np 20 is refused for want of slots on a cluster with cores to spare. Moved to an MPIJob of four five-core workers
  that leaves slotsPerWorker at 1; the message is Open MPI's standard one.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - not-enough-slots
  also:
  - crash-loop
  never:
  - ssh-failure
  - peer-dns-failure
  preflight:
  - not-enough-slots
