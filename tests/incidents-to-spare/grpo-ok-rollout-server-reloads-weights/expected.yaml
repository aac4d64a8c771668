source: invented
story: The rollout server was OOM-killed and is reloading a large model from a slow
  volume, shard by shard. The trainer keeps its state and retries for up to an hour,
  as its command says.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
