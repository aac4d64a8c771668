source: Kubeflow training operator report "How can I change the default MASTER_ADDR in Pytorchjob?"
story: 'Counterpart to the broken case: the master again has MASTER_ADDR=localhost and the workers have its service name, but the
  script uses env:// directly, the store listens on every interface, and training runs.'
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - master-addr-mismatch
  - rendezvous-failure
  preflight: []
