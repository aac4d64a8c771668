source: https://github.com/horovod/horovod/issues/3333
story: Horovod's example hangs over RoCE in its first all-reduce. The last lines are warnings about other pods' virtual functions,
  and nothing has followed for 77 minutes.
cause_confirmed: false
expect:
  verdict: failing
  only_suspected: true
  root_cause:
  - launcher-stalled
  - training-stalled
  also: []
  never:
  - storage-failure
  - ssh-failure
  preflight: []
