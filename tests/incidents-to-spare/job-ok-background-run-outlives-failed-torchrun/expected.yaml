source: invented
story: One pod runs two experiments, one on each GPU, and waits for both. The torchrun
  one has failed, and the other trains on and logs to a file.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
