source: https://github.com/ymcui/Chinese-LLaMA-Alpaca-2/issues/491
story: A user asks how to silence the raylet's disk warning, which floods a vLLM run that works. Here 38 GiB are free, nothing
  spills, and steps come every three minutes between the warnings.
cause_confirmed: false
expect:
  verdict: healthy
  or_verdict: degraded
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - host-oom
  - storage-failure
  preflight: []
