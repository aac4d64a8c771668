source: invented
story: The thread that averages and prints the loss died when its own Gloo group timed
  out. The main thread trains on over NCCL, with the GPUs fully used and no tensor-core
  reading to be had.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
