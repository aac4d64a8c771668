source: Polyaxon report "How does Polyaxon track and report error when MPI Job workers cannot spawn?"
story: An MPIJob declares 4 slots on workers limited to 2 CPUs. Every pod stays Running but the Python program never starts.
  The reporter blames the slot count; nobody answered.
cause_confirmed: false
expect:
  verdict: failing
  only_suspected: true
  root_cause:
  - launcher-stalled
  - slots-exceed-resources
  also:
  - launcher-stalled
  - slots-exceed-resources
  never:
  - crash-loop
  - training-stalled
  - not-enough-slots
  preflight:
  - slots-exceed-resources
  - idle-resources
