source: https://github.com/Lightning-AI/pytorch-lightning/issues/19606
story: 'Lightning stops at "MEMBER: 1/5". The report gives no cause; here the trainer is told of five nodes and the job has
  four pods.'
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - world-size-mismatch
  also: []
  never:
  - training-stalled
  - gpu-oom
