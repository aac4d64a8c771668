source: invented
story: The trainer starts a benchmark in the background under a torchrun of its own,
  which fails. Training goes on with its metrics sent to W&B, at full GPU use.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
