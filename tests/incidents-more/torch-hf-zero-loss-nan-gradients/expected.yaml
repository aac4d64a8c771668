source: https://github.com/Time-MoE/Time-MoE/issues/31
story: A Hugging Face fine-tune logged a zero loss and nan gradients on every line; the Trainer leaves nan losses out of its
  average, hence the zero. Here that has lasted 45 minutes and nothing is being learned.
cause_confirmed: false
expect:
  verdict: failing
  or_verdict: degraded
  root_cause:
  - loss-diverged
  also: []
  never:
  - training-stalled
  preflight: []
