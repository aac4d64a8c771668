source: https://github.com/NVIDIA/Megatron-LM/issues/897
story: 'Batch loading, and with it the time per iteration, slowed during a Megatron run. The figures were supplied: 3 s a
  step, then 25 s for over an hour at the same batch size. Only the last rank prints steps.'
cause_confirmed: false
expect:
  verdict: degraded
  root_cause:
  - training-slow
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - loss-diverged
  preflight: []
