source: https://github.com/Lightning-AI/pytorch-lightning/issues/4389
story: Both hosts number their ranks 0 to 3 in a world of 8, so ranks 4 to 7 never come. There is no error line. Here the
  cause is a NODE_RANK of 0 in both templates.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - world-size-mismatch
  - rendezvous-failure
  - launcher-stalled
  also: []
  never:
  - training-stalled
  - collective-timeout
