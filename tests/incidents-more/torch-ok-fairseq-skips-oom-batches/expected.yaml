source: https://github.com/facebookresearch/fairseq/issues/708
story: 'A commenter notes that not every out-of-memory error is fatal: fairseq skips the batch. Here it is the last line of
  both workers, while the master''s updates go on. The wording is from fairseq''s issue 168.'
cause_confirmed: false
expect:
  verdict: healthy
  or_verdict: degraded
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - cuda-error
  - host-oom
  preflight: []
