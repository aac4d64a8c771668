source: invented
story: The pod died once of an ECC error after hours of training, and the Job has
  retries left. An admission webhook is away, so the controller keeps trying to make
  the next pod.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
