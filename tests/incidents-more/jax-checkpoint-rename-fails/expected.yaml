source: https://github.com/google/orbax/issues/2837
story: Orbax could not rename a lock file while writing a checkpoint, and raised a ValueError. Moved from a conversion script
  to the first save of a JAXJob; the other process aborts on missed heartbeats.
cause_confirmed: false
expect:
  verdict: failing
  culprit: decoder-1b-worker-1
  root_cause:
  - storage-failure
  also: []
  never:
  - disk-full
  preflight: []
