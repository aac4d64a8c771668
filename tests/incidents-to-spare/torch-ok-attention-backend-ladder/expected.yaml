source: invented
story: The launch script takes the next attention kernel from a list on each restart,
  and says so first. Three fused kernels fault on this GPU, and the plain one now
  on trial will work.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
