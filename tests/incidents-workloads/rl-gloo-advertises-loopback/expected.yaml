source: https://github.com/aws-samples/aws-do-eks/pull/69
story: On the host network, all ranks of a two-node vLLM engine give Gloo a loopback address, and the group cannot form.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - rendezvous-failure
  never:
  - worker-lost
