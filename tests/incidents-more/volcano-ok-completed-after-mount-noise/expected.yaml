source: https://github.com/volcano-sh/volcano/issues/1812
story: A newcomer takes hwloc's complaints about /proc/mounts for a failure. Here the master lost the DNS race three times,
  then ran with its output sent to a file and exited 0; the workers are gone.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - crash-loop
  - peer-dns-failure
  - worker-lost
  - finished-not-released
  - mpi-daemon-failure
