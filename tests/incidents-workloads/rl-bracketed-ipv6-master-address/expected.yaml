source: https://github.com/verl-project/verl/issues/2550
story: On an IPv6 cluster the master address keeps its brackets, so no rank can resolve it. They have retried for 20 minutes.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - peer-dns-failure
  - master-addr-mismatch
