source: https://github.com/NVIDIA/nccl/issues/426
story: The first transfer over RoCE runs out of retries on both sides. Moved to a training job, which then hangs with every
  pod Running.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - network-failure
  also: []
  never:
  - gpu-fault
  - ssh-failure
  preflight: []
