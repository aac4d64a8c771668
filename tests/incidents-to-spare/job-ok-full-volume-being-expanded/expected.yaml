source: invented
story: The output volume filled up, and its owner has asked for a larger one. The
  claim says that it is being resized, after which the next retry will run.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
