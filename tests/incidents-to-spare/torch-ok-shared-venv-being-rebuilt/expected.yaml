source: invented
story: The virtual environment on the shared volume is being installed again, so each
  run lacks a later package than the one before. The job starts when the install ends.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
