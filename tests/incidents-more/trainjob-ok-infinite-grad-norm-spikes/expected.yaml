source: https://github.com/open-mmlab/mmdetection/issues/11708
story: In the first two epochs the gradient norm is now and then infinite, as it is in the last two lines, and the loss has
  one spike. The loss is finite and falling, and the reporter says such runs end normally.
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
