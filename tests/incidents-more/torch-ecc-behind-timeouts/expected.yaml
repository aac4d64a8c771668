source: https://github.com/pytorch/pytorch/issues/113128
story: A commenter training a VQ-VAE on several nodes lost rank 12 to an uncorrectable ECC error. Here the other two pods
  time out ten minutes later and print far more.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - gpu-fault
  also: []
  never:
  - gpu-oom
  - host-oom
  - user-code-error
  culprit: vqvae-384-worker-0
  preflight: []
