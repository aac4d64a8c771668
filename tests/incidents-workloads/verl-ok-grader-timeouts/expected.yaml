source: https://github.com/RLHFlow/Reinforce-Ada/issues/14
story: The maths grader gives up on a few answers in each seven-minute step.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  never:
  - training-stalled
  - collective-timeout
  - service-unavailable
