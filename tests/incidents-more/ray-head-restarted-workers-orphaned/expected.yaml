source: https://github.com/ray-project/kuberay/issues/104
story: The head was killed for memory and came back empty. The workers stay Running but never rejoin, and the submitter exits
  0 when its stream closes (supplied). Only the head's lastState shows why. The workers' line is rebuilt from the reporter's
  description.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - host-oom
  also: []
  never:
  - gpu-oom
  - launcher-stalled
  - user-code-error
  culprit: t5-distill-k2fmw-head-shvkb
  preflight: []
