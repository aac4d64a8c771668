source: invented
story: The owner has pressed Pause in the training viewer to show the scene at a meeting.
  The pod declares the viewer port, and its log shows the address and a client that
  is still connected.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
