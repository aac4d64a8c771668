source: invented
story: The two-node stage has ended, and the master runs a second, standalone torchrun
  that logs to a file. The worker crashed as it shut down, and its restart waits for
  a rendezvous that nobody needs.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
