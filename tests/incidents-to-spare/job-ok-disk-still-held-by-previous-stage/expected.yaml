source: invented
story: The job shares a disk with the previous stage, whose machine has not let it
  go. The attach is retried and will succeed once it has.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
