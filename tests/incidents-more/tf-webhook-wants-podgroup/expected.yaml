source: https://github.com/volcano-sh/volcano/issues/711
story: Volcano's webhook refuses every pod of a TFJob because it finds no PodGroup for it. The job has no status; one merged
  Event is all there is.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - pods-not-created
  also: []
  never:
  - launcher-stalled
  - unschedulable
  - crash-loop
  preflight: []
