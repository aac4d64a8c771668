source: https://github.com/parthenon-hpc-lab/parthenon/issues/1260
story: UCX reports a failed gdr_map every few cycles and the code keeps running. The reporter says it may or may not crash
  later; here it advances at a steady rate.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - network-failure
  - gpu-fault
  preflight: []
