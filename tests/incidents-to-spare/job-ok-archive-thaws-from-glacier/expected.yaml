source: invented
story: The preprocessing job asked S3 to restore its archived inputs and fails on
  the first one still frozen. Each run reports fewer objects left to restore.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
