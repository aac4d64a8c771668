source: https://github.com/bigcode-project/starcoder/issues/77
story: A DeepSpeed config made for two GPUs is run on one. The traceback is drawn in a box, its message is wrapped over three
  lines, and each try first completes a loading bar.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - user-code-error
  - world-size-mismatch
  also:
  - crash-loop
  never:
  - training-stalled
  - no-progress-across-restarts
  - gpu-oom
  preflight: []
