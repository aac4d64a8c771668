source: invented
story: A worker failed the job, and the exit hook of the tracker in the master is
  sending the only copy of the best model. It says so, and counts down the bytes.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
