source: https://github.com/ray-project/kuberay/issues/3414
story: vLLM pins its first GPU bundle to the head, which has no GPU, and has waited over 20 minutes.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - unschedulable
