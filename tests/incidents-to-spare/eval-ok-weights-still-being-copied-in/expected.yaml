source: invented
story: The evaluation was submitted while its weights are still being copied to the
  volume. Each run prints a larger size and fails on the incomplete file, which will
  be whole in ten minutes.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
