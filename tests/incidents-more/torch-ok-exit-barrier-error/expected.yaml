source: https://github.com/pytorch/pytorch/issues/69520
story: torchrun's agent logs an error and a traceback when its exit barrier times out. Here the master was still exporting
  the model; both pods exited 0 and the job succeeded.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - rendezvous-failure
  - unknown-failure
  - finished-not-released
  - user-code-error
  preflight: []
