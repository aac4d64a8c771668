source: invented
story: The PyTorchJob runs the Megatron text generation server for a red-teaming session,
  with a port and a readiness probe. Its users have made no request over lunch.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
