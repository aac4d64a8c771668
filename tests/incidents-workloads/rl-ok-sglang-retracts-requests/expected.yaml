source: https://github.com/sgl-project/sglang/issues/4184
story: Each rollout fills the KV pool, and SGLang requeues a request with an out-of-memory message. Steps keep their pace.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  never:
  - gpu-oom
  - host-oom
