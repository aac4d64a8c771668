source: invented
story: A spot worker was replaced, and the new pod is copying the data set to local
  disk in its init container. torchrun has restarts left and an hour to wait at the
  rendezvous.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
