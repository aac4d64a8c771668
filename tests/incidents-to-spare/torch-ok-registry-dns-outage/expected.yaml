source: invented
story: The private DNS zone of the registry is away, so one node cannot pull the image
  that the master pulled minutes earlier. The kubelet will get it once DNS is back.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
