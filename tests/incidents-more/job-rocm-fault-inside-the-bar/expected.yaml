source: https://github.com/ROCm/legacy-rocm-build/issues/4021
story: On MI300X a GPU memory access fault is printed in the middle of the progress bar and the run hangs with the pod still
  Running. Nothing in the log proves a hardware fault.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - cuda-error
  also: []
  never:
  - gpu-oom
  - host-oom
  - launcher-stalled
  - storage-failure
  culprit: axolotl-sft-h89dv
  preflight: []
