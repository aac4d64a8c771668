source: invented
story: A node drain evicted the pod, which has a 30-minute grace period and is writing
  its checkpoint. podReplacementPolicy Failed holds the next pod back until it has.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
