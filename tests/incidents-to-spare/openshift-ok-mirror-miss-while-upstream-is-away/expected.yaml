source: invented
story: CRI-O tries a partial mirror first, which never had the image, and then the
  real registry, whose DNS is failing. The pull will work when DNS is back.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
