source: https://github.com/MIC-DKFZ/nnUNet/issues/232
story: nnU-Net prints a negative loss, which puzzled the reporter, and says nothing during each 15-minute epoch. The snapshot
  is 13 minutes into the tenth such silence.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - loss-diverged
  - training-slow
  preflight: []
