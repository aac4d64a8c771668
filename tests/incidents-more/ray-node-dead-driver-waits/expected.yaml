source: https://github.com/ray-project/ray/issues/22349
story: A worker's node is shut down. Ray marks it dead and the script hangs instead of recovering. The pod lingers in Terminating
  and its log cannot be read.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - worker-lost
  also: []
  never:
  - user-code-error
  - launcher-stalled
  - host-oom
  culprit: fashion-ft-cncrr-gpu-worker-jzsqk
  preflight: []
