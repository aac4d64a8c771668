source: invented
story: A preference-learning run keeps stdin open, and asks its owner to rank clips
  after each round through kubectl attach. The owner is watching the twenty clips,
  and the prompt has no newline.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
