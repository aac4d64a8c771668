source: https://github.com/vllm-project/vllm/issues/31700
story: One worker's driver cannot load the PTX in vLLM's attention kernel, so its engine never starts.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - gpu-unavailable
  never:
  - gpu-fault
  culprit: vl-grpo-csqqg-gpu-worker-jss9w
