source: https://github.com/horovod/horovod/issues/168
story: Among hosts set up alike, one segfaults as soon as Horovod starts and takes the run with it. The stack is supplied.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - process-crashed
  also: []
  never:
  - host-oom
  - gpu-fault
  - ssh-failure
  culprit: ds2-hvd-worker-2
  preflight: []
