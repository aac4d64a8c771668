source: invented
story: Each pod folds the next protein from a queue in about three hours, and three
  have succeeded. Three oversized proteins in a row ran out of GPU memory, and the
  pod now running has a short one.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
