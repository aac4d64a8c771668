source: https://github.com/huggingface/trl/issues/4149
story: One GPU of one worker raises an ECC error as soon as it is selected. That pod loops while the others wait.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - gpu-fault
  never:
  - user-code-error
  culprit: trl-ppo-worker-1
