source: invented
story: The entrypoint submits one Ray job for each seed with --no-wait and exits.
  Both train on their GPUs, with one host thread each.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
