source: invented
story: Image garbage collection removed a shared layer during the first pull of a
  40 GB image. The kubelet is pulling again, which takes twelve minutes and will work.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
