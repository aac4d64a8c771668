source: https://github.com/horovod/horovod/issues/1985
story: Open MPI cannot bind memory inside a container and warns of it for every rank. The run goes on in a log format with
  no step, epoch or loss by name. The text after the first words of the warning is supplied.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - mpi-daemon-failure
  - host-oom
  - slots-exceed-resources
  preflight: []
