source: Kubeflow training operator report "How can I change the default MASTER_ADDR in Pytorchjob?"
story: The master pod's MASTER_ADDR differed from the workers' and a worker reported an error. Here the master's torchrun
  agent hands its own value, localhost, to the other agents, so worker ranks dial themselves.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - master-addr-mismatch
  also:
  - launcher-stalled
  never:
  - training-stalled
  culprit: vision-master-0
  preflight: []
