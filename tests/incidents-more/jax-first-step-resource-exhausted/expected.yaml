source: https://github.com/google-research/multinerf/issues/99
story: The first pmapped training step asks for 57 GB and fails on every process. The report does not show the device; here
  it is a GPU. The line about libtpu is harmless.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - gpu-oom
  also: []
  never:
  - dependency-error
  - gpu-unavailable
  preflight: []
