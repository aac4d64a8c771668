source: https://github.com/pytorch/torchtitan/issues/2239
story: Every rank lists the C4 data set at once, and the Hub rate-limits them before the first step.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - service-unavailable
  never:
  - network-failure
