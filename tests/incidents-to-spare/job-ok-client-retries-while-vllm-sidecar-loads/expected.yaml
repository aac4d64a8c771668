source: invented
story: A native sidecar loads a 405B teacher model and logs each shard. The main container
  checks its health, exits and is retried until it is up.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
