source: https://github.com/opendatahub-io/distributed-workloads/pull/751
story: ssh ignores the launcher's world-readable key, so no daemon starts.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - ssh-failure
  culprit: sft-ddp-launcher-fprtp
