source: https://github.com/NVIDIA/nccl/issues/2380
story: With tracing on, a rank segfaults inside NCCL during set-up, and the launcher loops.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - process-crashed
  never:
  - mpi-daemon-failure
  culprit: ds-sft-worker-1
