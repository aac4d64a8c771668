source: invented
story: A worker ran out of memory and failed the job. The master command goes on to
  copy its local checkpoints to S3 quietly, which is the only copy.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
