source: invented
story: A short profiling run has ended, and a TensorBoard container in the pod serves
  its traces. Its log shows the owner opening them a minute ago.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
