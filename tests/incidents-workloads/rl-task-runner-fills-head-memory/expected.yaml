source: https://github.com/verl-project/verl/issues/1684
story: The TaskRunner grows until it holds the head pod's memory, and Ray kills it.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - host-oom
  never:
  - gpu-oom
  culprit: grpo-long-kcqk9-head-mhnnp
