source: invented
story: CI pushed the 35 GB image five minutes after the job was submitted, and the
  kubelet has been pulling it since. The container status keeps the old error until
  that pull ends.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
