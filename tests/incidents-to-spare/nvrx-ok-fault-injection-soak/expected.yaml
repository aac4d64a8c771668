source: invented
story: A resilience test restores the same checkpoint and injects a fault at the same
  step, twenty times over. Each run adds one measurement of the time to recover.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
