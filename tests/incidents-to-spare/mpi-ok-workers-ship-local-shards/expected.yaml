source: invented
story: Each worker serves ssh, then copies its local checkpoint shards to S3 once
  the launcher has finished. The copy logs a new file every 40 seconds.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
