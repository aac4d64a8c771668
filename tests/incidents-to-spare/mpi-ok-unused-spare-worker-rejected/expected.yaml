source: invented
story: The MPIJob asks for one worker more than mpirun uses, as a spare, and the kubelet
  rejected that one. The simulation runs on the other two and logs to a file.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
