source: https://github.com/AI-Hypercomputer/xpk/issues/492
story: The generated JobSet mounts nothing at /dev/shm. XLA quotes NCCL's 'No space left on device' inside its own error and
  calls it possibly unrelated. Adding the mount fixed it.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - shm-too-small
  also: []
  never:
  - disk-full
  - gpu-oom
  - host-oom
  preflight: []
