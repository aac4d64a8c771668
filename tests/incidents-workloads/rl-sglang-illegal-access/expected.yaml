source: https://github.com/verl-project/verl/issues/1611
story: An SGLang scheduler hits an illegal memory access and kills its actor. Ray's boilerplate then lists the OOM killer as a possibility.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - cuda-error
  never:
  - host-oom
  - gpu-fault
  culprit: multiturn-qmpbs-gpu-worker-ftmcc
