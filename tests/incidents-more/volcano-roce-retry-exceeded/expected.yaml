source: https://github.com/NVIDIA/nccl/issues/1814
story: A job over RoCE crashes when a connection runs out of retries (status 12) and the queued work is flushed. Each side
  names the other, so no pod is to blame.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - network-failure
  also: []
  never:
  - gpu-fault
  - loss-diverged
  - user-code-error
  preflight: []
