source: https://github.com/hiyouga/EasyR1/issues/228
story: /dev/shm is 64 MiB and NCCL cannot create its segments.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - shm-too-small
  never:
  - disk-full
