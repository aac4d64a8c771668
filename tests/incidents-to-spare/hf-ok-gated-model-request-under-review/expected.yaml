source: invented
story: Access to a gated model has been asked for, and the Hub says that it is under
  review. The owner set backoffLimit 1000 so that training begins on approval.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
