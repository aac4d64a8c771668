source: invented
story: On a new GPU node, containerd was restarted by the NVIDIA toolkit during a
  long pull, which lost its lease. The image exists, and the next pull will take ten
  minutes and succeed.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
