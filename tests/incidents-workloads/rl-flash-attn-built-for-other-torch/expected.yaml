source: https://github.com/SalesforceAIResearch/UserRL/issues/4
story: The flash-attn wheel in the image does not match its PyTorch, so every actor fails on import.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - dependency-error
  never:
  - cuda-error
  - gpu-unavailable
