source: invented
story: Three spot nodes in a row were reclaimed during model loading, which the podFailurePolicy
  ignores. The fourth pod is loading.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
