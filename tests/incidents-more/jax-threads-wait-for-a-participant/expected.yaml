source: https://github.com/jax-ml/jax/issues/6896
story: Three of a host's four device threads wait in a collective that the fourth never enters, and nothing follows. The word
  'rendezvous' here is XLA's, not the process group's.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - collective-timeout
  - training-stalled
  also: []
  never:
  - rendezvous-failure
  - launcher-stalled
  culprit: pmap-vit-worker-1
  preflight: []
