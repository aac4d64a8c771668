source: invented
story: Rank 0 tokenises data sets into a cache on the volume while rank 1 times out
  at the barrier. Each run finds more of them cached, and the fourth has the last
  three of twelve to do.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
