source: invented
story: The command pulls a branch at each start, and its owner keeps the GPU slot
  while pushing fixes. Each run has a new commit and a different error.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
