source: https://github.com/horovod/horovod/issues/1068
story: The daemons start, but the training script is not at the given path on the workers.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - user-code-error
  - bad-launch-command
  also: []
  never:
  - ssh-failure
  - storage-failure
  preflight: []
