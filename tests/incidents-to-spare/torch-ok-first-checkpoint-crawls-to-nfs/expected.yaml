source: invented
story: A single process writes its first 110 GB checkpoint to a throttled NFS volume
  at 50 MB/s, as its last line says. It uses almost no CPU and will be done in seven
  minutes.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
