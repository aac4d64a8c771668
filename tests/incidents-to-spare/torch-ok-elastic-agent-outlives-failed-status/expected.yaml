source: invented
story: The operator failed the job when a worker was OOM-killed, but torchrun allows
  one to two nodes. It waits ten minutes for a late joiner, as its command says, and
  then trains on alone.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
