source: invented
story: A native parser segfaults on rare molecules, so the program journals each one
  and skips it after the restart. Every run starts thousands of records further on.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
