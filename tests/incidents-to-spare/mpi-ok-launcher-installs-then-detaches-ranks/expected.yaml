source: invented
story: The launcher spends four minutes installing packages on the workers, starts
  training there under nohup and exits. The ranks train on and log to the volume.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
