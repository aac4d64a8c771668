source: invented
story: One of three federated clients was killed in a round and has reconnected. The
  server drops its result after the round timeout of 20 minutes in its command, and
  goes on.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
