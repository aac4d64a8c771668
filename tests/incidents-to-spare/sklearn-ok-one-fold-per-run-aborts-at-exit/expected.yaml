source: invented
story: Each run trains the next unfinished fold, writes its score and aborts in a
  native destructor. Four of ten folds are done and the fifth is training.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
