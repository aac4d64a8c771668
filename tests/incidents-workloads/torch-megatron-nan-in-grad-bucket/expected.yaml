source: https://github.com/NVIDIA/Megatron-LM/issues/5026
story: A rank's gradient is NaN, and is NaN again when Megatron reruns the step. All ranks then exit without a traceback.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - loss-diverged
  never:
  - gpu-fault
  culprit: moe-ep8-worker-0
