source: https://github.com/tulerfeng/Video-R1/issues/18
story: The video decoder prints failures all through a sound run; the author calls them normal. A wait in Kueue and a GRPO
  loss near zero are supplied.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - loss-diverged
  - storage-failure
  preflight: []
