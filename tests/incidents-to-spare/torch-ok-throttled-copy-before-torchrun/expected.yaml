source: invented
story: Each pod copies 40 GB from the shared volume with the bandwidth limit that
  its administrators ask for, and then starts torchrun. The copy is quiet, uses little
  CPU, and takes 35 minutes.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
