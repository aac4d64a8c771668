source: invented
story: Rank 0 finished its shard of generation and left, taking the TCPStore with
  it. Rank 1 has a longer shard behind a hidden bar, while its heartbeat thread complains.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
