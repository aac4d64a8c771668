source: invented
story: The DeepSpeed autotuner tries one configuration after another, and one of them
  timed out. The next experiment is running and writes to its own files.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
