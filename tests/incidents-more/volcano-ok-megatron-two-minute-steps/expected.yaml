source: https://github.com/epfLLM/Megatron-LLM/issues/11
story: Steps take two minutes, which the reporter finds slow, but the rate is steady. Only the last rank logs them, so the
  master has been silent for 51 minutes.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - training-slow
  - unschedulable
  - loss-diverged
  preflight: []
