source: invented
story: The operator rejected a wrong container name, and the owner mended it five
  minutes later. The job has since been accepted and waits in a Volcano queue, while
  the old Event lingers.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
