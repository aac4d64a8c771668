source: invented
story: The startup probe kills the batch scorer while it builds kernels, which are
  cached on the volume. Each run finds more of them built, and the next will be up
  in time.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
