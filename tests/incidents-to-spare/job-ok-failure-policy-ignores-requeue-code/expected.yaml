source: invented
story: The program leaves with code 42 while the nightly labels are incomplete, and
  the podFailurePolicy says that this code is no failure. A later pod will find them
  whole and train.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
