source: Volcano report "ORTE does not know how to route a message to the specified daemon"
story: The Volcano master fails three times while a worker's name is not yet resolvable, then connects on its fourth start
  and trains. Maintainers advised delaying the master. This job must not be called failing.
cause_confirmed: false
expect:
  verdict: degraded
  or_verdict: healthy
  root_cause:
  - launcher-race
  - peer-dns-failure
  also: []
  never:
  - crash-loop
  - launcher-stalled
  - training-stalled
