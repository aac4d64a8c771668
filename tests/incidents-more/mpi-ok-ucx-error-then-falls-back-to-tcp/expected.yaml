source: https://github.com/openucx/ucx/issues/8684
story: UCX logs an error for an adapter that the job does not need, which the thread calls misleading. Open MPI picks another
  transport, and a solver, supplied here, prints a row of bare numbers every four minutes.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - network-failure
  - host-oom
  preflight: []
