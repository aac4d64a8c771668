source: https://github.com/pytorch/pytorch/issues/42107
story: A clean-up job deleted training images and one rank raised. The old launcher leaves the other seven spinning, so both
  pods stay Running for hours. The only error is in the pod that does not log steps.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - user-code-error
  also: []
  never:
  - launcher-stalled
  - dependency-error
  - bad-launch-command
  culprit: detr-r50-worker-0
  preflight: []
