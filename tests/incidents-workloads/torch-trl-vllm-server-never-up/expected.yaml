source: https://github.com/huggingface/open-r1/issues/568
story: GRPO in server mode waits for a vLLM server that nobody started, gives up after two minutes, and restarts.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - service-unavailable
  never:
  - rendezvous-failure
