source: invented
story: The benchmark has ended and cleanPodPolicy None keeps the workers. sshd shows
  that an engineer has since opened a terminal on one, to look into the low bandwidth.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
