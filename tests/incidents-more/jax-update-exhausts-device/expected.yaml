source: https://github.com/jax-ml/jax/issues/22755
story: The first update step does not fit in GPU memory, on both hosts.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - gpu-oom
  also: []
  never:
  - host-oom
  - disk-full
  preflight: []
