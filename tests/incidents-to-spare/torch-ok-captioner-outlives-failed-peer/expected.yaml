source: invented
story: A PyTorchJob fans out captioning with no collective, and one pod was OOM-killed,
  which failed the job. The master logged one unreadable image and works on at 95%
  GPU behind a held-back bar.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
