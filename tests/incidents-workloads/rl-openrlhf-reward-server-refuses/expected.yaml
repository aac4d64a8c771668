source: https://github.com/TideDra/lmm-r1/issues/30
story: Nothing listens at the remote reward URL. OpenRLHF gives up after five tries with a plain Exception.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - service-unavailable
  never:
  - network-failure
  - rendezvous-failure
