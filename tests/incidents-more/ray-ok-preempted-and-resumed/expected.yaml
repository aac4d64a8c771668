source: https://github.com/ray-project/ray/pull/63807
story: A pull request shows what Ray Train logs when a worker's node is preempted. Here a new pod came, the run resumed from
  a checkpoint and has passed its earlier step.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - worker-lost
  - unschedulable
  - user-code-error
  - no-progress-across-restarts
  preflight: []
