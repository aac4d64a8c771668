source: https://github.com/google/grain/issues/802
story: The script initialises JAX's distributed runtime at import time, so the data loader's child processes register again
  under the same task id. The coordinator aborts every host. No pod restarted.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - rendezvous-failure
  - user-code-error
  never:
  - gang-out-of-step
  - worker-lost
  preflight: []
