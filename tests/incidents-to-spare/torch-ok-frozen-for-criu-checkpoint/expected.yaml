source: invented
story: A checkpoint controller has frozen both pods to dump their GPU and host memory
  before node maintenance, and says so in Events. They go on from the same step when
  the dump ends.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
