source: https://github.com/tensorflow/tensorflow/issues/31787
story: 'After 38 days gRPC runs out of stream ids and the session is rebuilt. The recovery, which the message promises, is
  supplied: the step falls back to the checkpoint and climbs again. The logs have rotated.'
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - worker-lost
  - network-failure
  - no-progress-across-restarts
  preflight: []
