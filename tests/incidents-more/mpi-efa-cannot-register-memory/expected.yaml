source: https://github.com/NVIDIA/nccl/issues/563
story: The EFA plugin cannot register buffers for an all-to-all. 'Cannot allocate memory' is the adapter's limit, not the
  pod's or the GPU's, and pdsh's closing 'ssh exited' lines are fallout.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - network-failure
  also: []
  never:
  - host-oom
  - gpu-oom
  - ssh-failure
  culprit: moe-alltoall-worker-1
  preflight: []
