source: invented
story: An EXIT trap copies the local checkpoints to the volume whenever the script
  ends. torchrun has failed, and the only copy of 2 TB is on its way.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
