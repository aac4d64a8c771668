source: https://github.com/verl-project/verl/pull/6673
story: After seven 95-second steps the driver sticks in reward scoring. Nothing is printed for 44 minutes and every pod stays up.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - training-stalled
  never:
  - collective-timeout
  - launcher-stalled
