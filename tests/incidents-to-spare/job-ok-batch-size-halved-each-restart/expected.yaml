source: invented
story: The wrapper halves the batch size after each CUDA out-of-memory exit and keeps
  it on the volume. The fourth run, which fits, has just begun.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
