source: invented
story: An online learner starts while its Kafka cluster is down for an upgrade. The
  kubelet retries it until the brokers are back.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
