source: https://github.com/ray-project/ray/issues/50408
story: The object store is full and the disk under it has no room for spilling. The error names no node.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - disk-full
  never:
  - host-oom
  - user-code-error
