source: https://github.com/ray-project/ray/issues/41437
story: The entrypoint's GPU request cannot be met, so Ray fails the job after 900 s. Here it asks for two GPUs and each worker
  has one. Only status.message says so; the submitter exits 0 and the cluster stays up.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - unschedulable
  also: []
  never:
  - training-stalled
  - user-code-error
