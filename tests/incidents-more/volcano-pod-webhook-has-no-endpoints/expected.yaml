source: https://github.com/volcano-sh/volcano/issues/3734
story: Volcano's admission pod goes down, here just after the job was accepted, and every pod creation is refused. The PodGroup
  blames resources far more often than the job names the webhook.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - pods-not-created
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - gang-deadlock
  preflight: []
