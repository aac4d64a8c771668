source: invented
story: A sidecar copies the data set to local disk, and logs each file. The trainer
  exits for want of the index, which is copied last.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
