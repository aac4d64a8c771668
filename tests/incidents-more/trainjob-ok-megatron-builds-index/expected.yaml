source: https://github.com/NVIDIA/Megatron-LM/issues/795
story: Megatron builds its dataset indices on rank 0 while all other GPUs wait. Moved to a TrainJob whose ranks have joined;
  the second index has taken 16 silent minutes so far, inside the warm-up limit.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - storage-failure
  - user-code-error
