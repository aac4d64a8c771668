source: invented
story: Between rounds, the trainer opens the FiftyOne App in its own pod for someone
  to tag uncertain samples. They are doing so, and training resumes when the tab is
  closed.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
