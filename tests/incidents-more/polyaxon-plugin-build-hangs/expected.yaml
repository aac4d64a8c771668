source: https://github.com/NVlabs/stylegan2-ada-pytorch/issues/41
story: With several GPUs the run sits for an hour and a half at setting up a CUDA plugin, which takes minutes on one. Nothing
  is logged and no step is ever taken.
cause_confirmed: false
expect:
  verdict: failing
  only_suspected: true
  root_cause:
  - launcher-stalled
  also:
  - launcher-stalled
  never:
  - training-stalled
  - dependency-error
  - crash-loop
  preflight: []
