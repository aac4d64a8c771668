source: invented
story: A script fits one scene after another, skips finished ones, and leaks until
  it is killed. Each pod finishes two more scenes, and the step counter starts again
  with each.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
