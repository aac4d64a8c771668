source: https://github.com/Liuziyu77/Visual-RFT/issues/51
story: ZeRO-3 reports "step 0" four times in every GRPO step, and the loss prints as 0.0. Training advances normally.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  never:
  - training-stalled
  - loss-diverged
  - no-progress-across-restarts
