source: invented
story: The launcher feeds one input after another to mpirun through xargs, and one
  of them aborted. The next has run since, writing only to its own log file.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
