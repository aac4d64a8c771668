source: invented
story: The job shares a GPU through MPS, whose control daemon is away while the device
  plugin is upgraded. CUDA says that it cannot connect to the daemon, and will once
  the rollout ends.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
