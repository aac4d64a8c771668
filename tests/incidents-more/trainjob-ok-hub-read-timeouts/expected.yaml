source: https://github.com/huggingface/datasets/issues/7440
story: A run that streams its data logs read timeouts from the hub and retries. The report goes on to a failure; this snapshot
  is set earlier, four minutes into a validation pass, with every retry succeeding at the first try.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - network-failure
  - storage-failure
  preflight: []
