source: https://github.com/NVIDIA/nccl/issues/2013
story: Training works on a rail-only RoCE fabric until the first checkpoint's gather needs a queue pair across rails. No one pod is
  at fault.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - network-failure
  never:
  - storage-failure
  - user-code-error
