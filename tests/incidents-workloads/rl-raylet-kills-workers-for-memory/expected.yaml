source: https://github.com/WM-PO/WMPO/issues/3
story: One worker pod fills its host memory, and Ray's monitor kills two actors there. The pod itself stays up.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - host-oom
  never:
  - gpu-oom
  culprit: vla-grpo-mtslb-gpu-worker-sbwb8
