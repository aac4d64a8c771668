source: invented
story: The trainer is blocked in close() while the Cloud Storage FUSE sidecar of its
  own pod uploads the staged checkpoint. The sidecar logs each chunk, and its CPU
  is left out of the reading.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
