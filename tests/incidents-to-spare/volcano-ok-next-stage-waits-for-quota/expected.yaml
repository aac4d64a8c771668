source: invented
story: The first task has loaded features into the Redis task, and the trainer that
  depends on it waits for GPU quota. The controller keeps trying to create it.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
