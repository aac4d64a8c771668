source: https://github.com/NVIDIA/Megatron-LM/issues/661
story: The stock script starts eight processes, and they all land on one GPU. The count is inside the script, so the manifest
  looks sound, and the ranks' tracebacks cut into each other. The one-GPU pod is supplied.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - slots-exceed-resources
  also:
  - crash-loop
  never:
  - network-failure
  - gpu-fault
  - gpu-oom
  preflight: []
