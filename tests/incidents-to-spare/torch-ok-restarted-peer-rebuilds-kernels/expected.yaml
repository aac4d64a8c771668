source: invented
story: A worker was OOM-killed and restarted, and its command builds CUDA extensions
  again before torchrun. The master has restarts left and waits at the rendezvous
  for up to an hour.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
