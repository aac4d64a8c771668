source: invented
story: After short warm-up chunks, the program runs one long lax.scan on its TPU while
  the host sleeps. The pod asks for TPUs, of which there is no reading.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
