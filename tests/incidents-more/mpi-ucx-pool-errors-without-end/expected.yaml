source: https://github.com/openucx/ucx/issues/2710
story: After both ranks say hello, UCX on one host cannot register memory with the adapter and says so for ever. The log is
  never quiet and no message is ever sent. The repeats are thinned out here.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - network-failure
  also: []
  never:
  - storage-failure
  - host-oom
  - gpu-oom
  culprit: prodcons-worker-1
  preflight: []
