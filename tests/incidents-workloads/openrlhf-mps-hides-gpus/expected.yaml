source: https://github.com/ray-project/kuberay/issues/3634
story: GPUs shared through MPS cannot be opened in any worker pod.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - gpu-unavailable
