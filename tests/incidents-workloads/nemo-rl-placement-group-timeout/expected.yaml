source: https://github.com/skypilot-org/skypilot/issues/7257
story: Every pod runs, but Ray does not grant the placement group within three minutes.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - unschedulable
  never:
  - collective-timeout
