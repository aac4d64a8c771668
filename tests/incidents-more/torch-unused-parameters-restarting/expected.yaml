source: https://github.com/WongKinYiu/yolov9/issues/559
story: Part of the model gets no gradient, so DDP raises on every node at the second step. Both pods restart and fail alike.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - user-code-error
  also:
  - crash-loop
  never:
  - collective-timeout
  - loss-diverged
  preflight: []
