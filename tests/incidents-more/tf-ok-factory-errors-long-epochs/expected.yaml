source: https://github.com/tensorflow/tensorflow/issues/87432
story: A maintainer's run, which trained without trouble, opens with three error lines about CUDA plugin factories. Here it
  logs once per 15-minute epoch and is 13 minutes into the fifth.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - gpu-unavailable
  - dependency-error
  - cuda-error
  preflight: []
