source: https://github.com/wandb/wandb/issues/9938
story: Rank 0 cannot reach the tracker and raises while the others wait in their first collective.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - service-unavailable
  culprit: sft-8b-node-0-0-r5jgw
