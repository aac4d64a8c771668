source: https://github.com/modelscope/FunASR/issues/2774
story: A fine-tune finishes all its epochs, names the checkpoints it had pruned, and raises in an exit hook. Both pods exit
  0.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - user-code-error
  - storage-failure
  - finished-not-released
  preflight: []
