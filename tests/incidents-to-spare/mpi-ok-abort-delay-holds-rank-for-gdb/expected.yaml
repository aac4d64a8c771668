source: invented
story: The owner set opal_abort_delay so that an aborting rank stays for an hour,
  and has attached gdb to it. Open MPI says that it is delaying.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
