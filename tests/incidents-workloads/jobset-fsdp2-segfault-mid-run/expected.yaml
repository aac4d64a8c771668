source: https://github.com/pytorch/pytorch/issues/147568
story: One FSDP2 rank segfaults after step 96. The other nodes abort on the lost connection.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - process-crashed
  never:
  - host-oom
  culprit: fsdp2-trainer-0-1-xj6bx
