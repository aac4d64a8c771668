source: https://github.com/aws-samples/sagemaker-distributed-training-workshop/issues/6
story: 'Lightning''s bar comes through rank tags with control characters written as #015, and has only two steps an epoch,
  so the step counter keeps returning to zero. Epochs advance. The pace is slowed from the report''s.'
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - no-progress-across-restarts
  - finished-not-released
  preflight: []
