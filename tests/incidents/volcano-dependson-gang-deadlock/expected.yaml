source: Volcano report "ORTE does not know how to route a message to the specified daemon"
story: The master task is made to depend on the workers while minAvailable still counts it, so eight workers wait for a ninth
  pod that is only created once they run. A maintainer suspected this conflict with the gang plugin.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - gang-deadlock
  also: []
  never:
  - crash-loop
  - training-stalled
  preflight:
  - gang-deadlock
  - bad-launch-command
