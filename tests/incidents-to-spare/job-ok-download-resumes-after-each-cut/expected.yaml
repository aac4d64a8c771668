source: invented
story: A proxy cuts every transfer after 100 seconds, and curl resumes from a later
  byte each time. The archive is nearly whole, and training follows.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
