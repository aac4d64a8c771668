source: https://github.com/horovod/horovod/issues/685
story: NCCL cannot open libibverbs and uses sockets. The training and one early launcher restart are supplied.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - dependency-error
  - network-failure
  - crash-loop
  - peer-dns-failure
  preflight: []
