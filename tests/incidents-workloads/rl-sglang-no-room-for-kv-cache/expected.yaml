source: https://github.com/sgl-project/sglang/issues/4330
story: After the weights load, an SGLang engine has no device memory left for its KV cache. The driver says only that a server ended.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - gpu-oom
  never:
  - host-oom
  culprit: slime-32b-r82nh-gpu-worker-z9wwt
