source: invented
story: The worker segfaulted on its way out after the last epoch and was restarted
  alone. The master has gone on to the next command, a CPU export that logs nothing
  for half an hour.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
