source: https://github.com/scitix/sichek/issues/44
story: RoCE retries between the master and a live worker run out, and the job aborts. Either end or the fabric may be at fault, so there
  is no culprit.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - network-failure
  never:
  - worker-lost
