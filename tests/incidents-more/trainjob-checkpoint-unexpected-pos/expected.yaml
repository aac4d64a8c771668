source: https://github.com/NVIDIA/Megatron-LM/issues/314
story: A third checkpoint cannot be written and the rank aborts with 'unexpected pos'. The excerpt ends early in the traceback,
  so its middle follows other reports of the same error. The Job controller has deleted the other pod.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - storage-failure
  - disk-full
  also: []
  never:
  - loss-diverged
  - gpu-oom
  - host-oom
  culprit: gpt-3b-node-0-1-gk6th
  preflight: []
