source: https://github.com/pjreddie/darknet/issues/715
story: Darknet prints -nan for a detection scale that has no objects in the batch. The loss is finite and the iterations advance.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - loss-diverged
  preflight: []
