source: https://github.com/krasserm/fairseq-image-captioning/issues/23
story: 'fairseq now and then runs out of GPU memory and drops the batch. Moved to Volcano: the worker''s log ends on such
  a warning, and the master has logged three more updates since.'
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - gpu-oom
  preflight: []
