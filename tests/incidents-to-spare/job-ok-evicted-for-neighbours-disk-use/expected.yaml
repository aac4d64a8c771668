source: invented
story: Three pods were evicted during start-up from one node whose disk other pods
  had filled. The fourth is bound for a fresh node.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
