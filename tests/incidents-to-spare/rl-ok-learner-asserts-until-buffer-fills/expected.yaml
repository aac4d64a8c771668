source: invented
story: The learner refuses to start on a small replay buffer, which actors of another
  job are filling. The count in its error rises with each pod and will pass in eight
  minutes.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
