source: https://github.com/pytorch/ci-infra/pull/490
story: 'Four-GPU pods have only the default 64 MB of /dev/shm, and NCCL cannot create its segments: "No space left on device"
  is not about a disk. Moved from CI pods to a JobSet.'
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - shm-too-small
  also: []
  never:
  - disk-full
  - host-oom
  preflight: []
