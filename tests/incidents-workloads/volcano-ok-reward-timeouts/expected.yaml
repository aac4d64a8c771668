source: https://github.com/areal-project/AReaL/issues/548
story: A few rewards time out in each step and score zero. Steps keep their pace.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  never:
  - service-unavailable
  - training-stalled
  - launcher-stalled
