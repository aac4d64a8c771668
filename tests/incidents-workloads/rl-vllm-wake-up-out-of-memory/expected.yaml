source: https://github.com/verl-project/verl/issues/302
story: After the first update, the colocated vLLM engine on one worker cannot map its memory back when it wakes.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - gpu-oom
  never:
  - host-oom
  culprit: grpo-32b-wmkg9-gpu-worker-b9vpg
