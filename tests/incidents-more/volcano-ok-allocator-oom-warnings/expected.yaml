source: https://github.com/pytorch/pytorch/issues/193195
story: PyTorch 2.13 warns of OOM on every failed cudaMalloc, even when it frees its cache and succeeds. Moved to a training
  job, which also waited 14 minutes for nodes and keeps a stale Unschedulable condition.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - gpu-oom
  - unschedulable
  preflight: []
