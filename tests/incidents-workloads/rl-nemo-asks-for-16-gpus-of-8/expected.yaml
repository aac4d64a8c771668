source: https://github.com/NVIDIA-NeMo/RL/pull/271
story: NeMo-RL is told to use two nodes, and the RayJob has one worker. Its placement groups can never be made.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - unschedulable
  - not-enough-slots
  never:
  - gpu-unavailable
