source: invented
story: A CPU task that only warms a cache failed at once, and the trainer reads the
  data directly. Its command sends its output to a file, and its one GPU is 95% busy.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
