source: invented
story: The trainer opens remote-pdb on a bad batch, and its log shows that someone
  connected. The owner is inspecting tensors that took half an hour to reach.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
