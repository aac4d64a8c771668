source: https://github.com/meta-pytorch/torchcomms/pull/2358
story: The worker's first store connections are reset, with C++ traces, and it prints nothing more. The retry worked and the master
  logs steps.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  never:
  - rendezvous-failure
  - network-failure
