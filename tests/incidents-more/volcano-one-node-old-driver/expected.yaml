source: https://github.com/lllyasviel/Omost/issues/120
story: 'PyTorch refuses a driver older than its CUDA build. Here that is true of one node in four: its pod crash-loops, the
  others wait in silence and the job reads Running.'
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - gpu-unavailable
  also:
  - crash-loop
  never:
  - gpu-fault
  - training-stalled
  culprit: sdxl-lora-worker-1
  preflight: []
