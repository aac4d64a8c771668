source: https://github.com/verl-project/verl/issues/4336
story: A kernel asserts during one worker's actor update.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - cuda-error
  never:
  - gpu-fault
  culprit: vl-moe-4kgfd-gpu-worker-znjjx
