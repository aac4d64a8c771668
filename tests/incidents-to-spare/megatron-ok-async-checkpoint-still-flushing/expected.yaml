source: invented
story: The worker was OOM-killed just after an asynchronous checkpoint began. The
  master is still writing it to slow storage, and a restart now would lose two hours
  of steps.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
