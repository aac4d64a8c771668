source: invented
story: The autoscaler added an NVSwitch node whose fabric manager is still starting.
  CUDA says that the system is not yet initialized, and will work in a minute or two.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
