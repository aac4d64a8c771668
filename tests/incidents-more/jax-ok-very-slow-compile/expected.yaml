source: https://github.com/openxla/xla/issues/23924
story: XLA logs at error level when a compilation passes two minutes. Moved to a JAXJob whose processes have joined and have
  been compiling the first step in silence for 18 minutes, well inside the warm-up limit.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - dependency-error
  - gpu-unavailable
  - rendezvous-failure
  preflight: []
