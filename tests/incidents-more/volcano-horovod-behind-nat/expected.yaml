source: https://github.com/volcano-sh/volcano/issues/859
story: The pod network rewrites source addresses, so horovodrun's driver will not register the workers although ssh works.
  The closing timeout and the crash loop are supplied.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - network-failure
  - rendezvous-failure
  also:
  - crash-loop
  never:
  - ssh-failure
  - training-stalled
  - idle-session
  preflight: []
