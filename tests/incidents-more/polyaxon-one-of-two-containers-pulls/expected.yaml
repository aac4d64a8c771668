source: https://github.com/polyaxon/polyaxon/issues/684
story: Runs stay in 'starting' with pods at 1/2 ImagePullBackOff. Which container fails, and the registry's answer, are supplied;
  the Operation still says Running.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - image-pull-failed
  also: []
  never:
  - sidecar-interference
  - training-stalled
  - crash-loop
  preflight: []
