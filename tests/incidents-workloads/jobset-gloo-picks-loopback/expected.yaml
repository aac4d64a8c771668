source: https://github.com/aws-samples/aws-do-eks/pull/50
story: On the host network Gloo advertises loopback, so its group never forms.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - rendezvous-failure
