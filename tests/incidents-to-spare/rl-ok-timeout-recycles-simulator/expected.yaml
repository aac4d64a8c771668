source: invented
story: The command wraps the trainer in timeout, to shed a simulator that slows down
  with age. Each run loads the next generation of the policy and counts its own steps
  from zero.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
