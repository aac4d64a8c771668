source: invented
story: The ECR pull secret expired shortly before the CronJob that renews it runs.
  The registry says to reauthenticate and try again, and the kubelet will.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
