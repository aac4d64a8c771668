source: https://github.com/openai/baselines/issues/325
story: Five ranks are bound to cores on workers that have four. mpirun refuses before any rank starts, and the workers are
  left running.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - slots-exceed-resources
  - bad-launch-command
  - not-enough-slots
  also: []
  never:
  - ssh-failure
  - training-stalled
  - host-oom
  preflight:
  - slots-exceed-resources
