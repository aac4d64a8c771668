source: https://github.com/huggingface/trl/issues/3622
story: The external vLLM server drops rank 0's connection during weight sync. The other pod fails on the lost peer.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - service-unavailable
  culprit: grpo-master-0
