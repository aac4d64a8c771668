source: https://github.com/quanpn90/NMTGMinor/issues/28
story: A translation run stops on an uncorrectable NVLink error. Moved to three nodes, where the other two then time out.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - gpu-fault
  also: []
  never:
  - gpu-oom
  - host-oom
  culprit: nmt-big-worker-0
  preflight: []
