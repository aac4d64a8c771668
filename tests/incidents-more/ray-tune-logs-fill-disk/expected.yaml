source: https://github.com/ray-project/ray/issues/15595
story: Ray's own logs fill the disk during a large sweep. Trials fail for lack of space, and the driver then hangs while the
  RayJob stays Running.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - disk-full
  also: []
  never:
  - host-oom
  - gpu-oom
  - launcher-stalled
  preflight: []
