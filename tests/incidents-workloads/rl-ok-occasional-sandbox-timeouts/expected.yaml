source: https://github.com/verl-project/verl/issues/3478
story: Now and then one sandbox call of thousands times out. Steps keep their pace and the reward rises.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  never:
  - service-unavailable
  - network-failure
  - training-stalled
