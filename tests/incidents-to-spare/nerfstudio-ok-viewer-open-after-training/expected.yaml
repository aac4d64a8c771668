source: invented
story: ns-train keeps its web viewer up after the last step, as the command asks.
  Its owner has connected and is laying out a camera path.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
