source: https://github.com/Physical-Intelligence/openpi/issues/654
story: max-autotune prints errors about shared memory for each kernel choice that it discards. It is 25 minutes into compiling,
  with no step yet and new shapes still coming.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - shm-too-small
  - gpu-oom
  - user-code-error
  - cuda-error
  preflight: []
