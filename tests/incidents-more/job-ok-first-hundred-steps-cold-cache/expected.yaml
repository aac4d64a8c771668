source: https://github.com/open-mmlab/mmpretrain/issues/408
story: In a log posted in the thread the first 100 iterations take almost eleven minutes on a cold cache, and later ones 16
  s. The snapshot falls at the end of that silence, with the ranks up and well inside the warm-up limit.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - rendezvous-failure
  preflight: []
