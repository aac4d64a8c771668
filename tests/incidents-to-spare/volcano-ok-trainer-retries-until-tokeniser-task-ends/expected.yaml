source: invented
story: A CPU task of the same job tokenises the corpus behind a hidden progress bar.
  The trainer exits for want of that file and is restarted until it is there.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
