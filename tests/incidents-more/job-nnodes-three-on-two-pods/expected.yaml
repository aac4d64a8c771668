source: https://github.com/Liuziyu77/Visual-RFT/issues/123
story: 'A run meant for three GPUs waits 15 minutes for three store clients and times out. The cause is supplied: --nnodes=3
  on a Job of two pods, which has restarted and is waiting again.'
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - world-size-mismatch
  also: []
  never:
  - training-stalled
  - user-code-error
  preflight:
  - world-size-mismatch
