source: invented
story: The entrypoint trains and then deploys the model with Ray Serve on a cluster
  that is kept on purpose. The head shows the serve port, and a labelling tool calls
  it lightly.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
