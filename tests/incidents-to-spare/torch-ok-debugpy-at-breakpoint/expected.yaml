source: invented
story: The program starts debugpy itself when DEBUGPY is set, and says that a client
  attached. Its owner is at a breakpoint.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
