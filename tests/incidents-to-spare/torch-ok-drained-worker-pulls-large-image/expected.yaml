source: invented
story: A drained worker was replaced on a fresh node, which is pulling a 45 GB image.
  torchrun has restarts left and an hour to wait at the rendezvous.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
