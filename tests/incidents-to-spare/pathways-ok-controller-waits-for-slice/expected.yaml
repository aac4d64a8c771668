source: invented
story: A worker slice was preempted, and the elastic controller keeps its snapshot
  in host memory while it waits for the slice. A node for the replacement is being
  added, and training will go on from that snapshot.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
