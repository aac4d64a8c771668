source: invented
story: The workers were kept with cleanPodPolicy None, and a second launcher has started
  the next stage on them. Their sshd logs show its session opening after the job ended
  and not closing.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
