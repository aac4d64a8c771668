source: invented
story: Three pods in a row landed on a V100 node of a mixed pool, for which the wheel
  has no kernels. The fourth is on an A100 node, which is pulling the large image.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
