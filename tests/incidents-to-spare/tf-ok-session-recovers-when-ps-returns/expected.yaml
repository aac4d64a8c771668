source: invented
story: A parameter server was preempted, and the autoscaler is bringing a node for
  its replacement. The Estimator session waits for it and recovers by itself, as designed.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
