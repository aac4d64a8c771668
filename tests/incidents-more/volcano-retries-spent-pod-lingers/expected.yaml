source: https://github.com/volcano-sh/volcano/issues/1977
story: The master runs a script that does not exist and the job spends its retries. Volcano then deletes its ConfigMap and
  Secret, so the worker floods FailedMount and stays Terminating. The mount errors are fallout.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - bad-launch-command
  - user-code-error
  also:
  - stuck-terminating
  never:
  - training-stalled
  - host-oom
  culprit: gc-pytorch-master-0
  preflight: []
