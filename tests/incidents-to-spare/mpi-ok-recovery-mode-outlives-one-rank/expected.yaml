source: invented
story: A docking task farm runs under mpirun --enable-recovery, so the other ranks
  go on when one dies. They write their scores to files.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
