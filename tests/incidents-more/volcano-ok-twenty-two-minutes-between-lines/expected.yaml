source: https://github.com/ymcui/Chinese-LLaMA-Alpaca/issues/534
story: A commenter's steps take 133 seconds, so a line ends every 22 minutes. That run failed hours later; here one step has
  overflowed, and the log has been quiet for 15 minutes since.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - loss-diverged
  - training-slow
  preflight: []
