source: invented
story: After a crash the command holds the pod until its owner touches a file, and
  then ships the results. The owner is inside, looking at the bad batch.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
