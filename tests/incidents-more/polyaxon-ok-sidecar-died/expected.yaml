source: https://github.com/polyaxon/polyaxon/issues/695
story: The Polyaxon API was down for a while and the sidecars exited with an error. Training is untouched. The report's log
  is behind a link, so the traceback is supplied.
cause_confirmed: true
expect:
  verdict: healthy
  or_verdict: degraded
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - user-code-error
  - network-failure
  - rendezvous-failure
  - crash-loop
  preflight: []
