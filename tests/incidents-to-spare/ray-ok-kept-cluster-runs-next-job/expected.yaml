source: invented
story: The RayJob keeps its cluster with shutdownAfterJobFinishes false, and its owner
  has submitted batch scoring to it. Readings show 15 busy cores on each worker.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
