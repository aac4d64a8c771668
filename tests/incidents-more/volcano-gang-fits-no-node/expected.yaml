source: https://github.com/volcano-sh/volcano/issues/2986
story: 'A Volcano job''s pods are created and stay Pending with the gang reported unschedulable. The size of the job and the
  shortage are supplied: its queue has admitted it, and no node has fitted for 46 minutes.'
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - unschedulable
  also: []
  never:
  - gang-deadlock
  - pods-not-created
  - launcher-stalled
  preflight: []
