source: invented
story: Once the chief has finished, the parameter server writes its 400 GB embedding
  table to the volume. It said so, and one writer thread is busy.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
