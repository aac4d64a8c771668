source: https://github.com/facebookresearch/SlowFast/issues/697
story: With IPv6 off, c10d warns that its sockets cannot be initialized, then uses IPv4. The worker's log ends with those
  warnings while the master trains.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - rendezvous-failure
  - network-failure
  - port-in-use
  preflight: []
