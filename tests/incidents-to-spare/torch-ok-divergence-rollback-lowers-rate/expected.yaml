source: invented
story: On divergence the trainer exits, rolls back to its last checkpoint and halves
  the learning rate. The fourth run has a rate that holds, and needs eight minutes
  to pass the old mark.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
