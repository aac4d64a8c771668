source: https://github.com/facebookresearch/fairseq/issues/2857
story: fairseq catches an out-of-memory error, logs it as a warning and then trips over a variable that the skipped batch
  never set. The memory and the bug are both fair answers. The pod that logged the steps is gone.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - gpu-oom
  - user-code-error
  also: []
  never:
  - loss-diverged
  - host-oom
  culprit: wav2vec-ft-node-0-1-5c66h
  preflight: []
