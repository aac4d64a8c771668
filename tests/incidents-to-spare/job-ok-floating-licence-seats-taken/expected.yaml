source: invented
story: The solver that makes the training labels needs a floating licence, and all
  seats are in use. The kubelet retries until a colleague frees one, as the team intends
  with backoffLimit 1000.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
