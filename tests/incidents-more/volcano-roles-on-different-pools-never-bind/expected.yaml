source: https://github.com/volcano-sh/volcano/issues/2937
story: The roles select different node pools and the scheduler tries the worker only on the master's node. The queue has admitted
  the gang, and 48 minutes later nothing is bound. The pods' messages are supplied.
cause_confirmed: false
expect:
  verdict: failing
  or_verdict: degraded
  root_cause:
  - unschedulable
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - gang-deadlock
  - pods-not-created
  preflight: []
