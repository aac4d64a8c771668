source: https://github.com/JiaquanYe/TableMASTER-mmocr/issues/32
story: Mixed precision makes the averaged gradient norm nan in any window that held an overflow. The loss is finite and falling;
  the last two lines happen to be such windows.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - loss-diverged
  preflight: []
