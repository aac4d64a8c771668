source: invented
story: A spot node of an elastic job shut down, and the autoscaler is booting another
  for the replacement pod. The survivor waits at the rendezvous, which allows an hour.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
