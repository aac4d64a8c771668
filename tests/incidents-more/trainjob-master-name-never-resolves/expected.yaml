source: https://github.com/kubeflow/sdk/issues/142
story: Both nodes run but cannot resolve node 0's name, and retry for 14 minutes. The reporter blamed torchrun's missing flags,
  which the injected variables supply.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - peer-dns-failure
  - rendezvous-failure
  also: []
  never:
  - training-stalled
  - world-size-mismatch
  preflight: []
