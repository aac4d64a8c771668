source: https://github.com/axolotl-ai-cloud/axolotl/issues/2528
story: A GRPO TrainJob expects a vLLM server that nobody started. Rank 0 gives up after two minutes and its peer aborts.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - service-unavailable
  never:
  - rendezvous-failure
  culprit: axo-grpo-node-0-0-44d8b
