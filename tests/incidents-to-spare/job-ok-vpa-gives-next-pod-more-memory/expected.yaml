source: invented
story: Three pods were OOM-killed as they loaded a graph, and the Vertical Pod Autoscaler
  has given the fourth twice the memory. It waits for a larger node that the autoscaler
  is adding.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
