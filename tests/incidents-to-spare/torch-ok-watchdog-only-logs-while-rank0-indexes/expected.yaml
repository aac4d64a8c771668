source: invented
story: Rank 0 builds a retrieval index on 15 cores while the other rank waits in a
  barrier. The manifest turns the NCCL watchdog abort off, so its timeout is only
  logged and the barrier will complete.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
