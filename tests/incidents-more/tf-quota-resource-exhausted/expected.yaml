source: https://github.com/keras-team/keras-tuner/issues/390
story: A Keras checkpoint ran into the disk quota. TensorFlow reports that with the exception class it also uses for exhausted
  GPU memory. Moved to a TFJob, whose worker outlives the failed chief.
cause_confirmed: false
expect:
  verdict: failing
  culprit: image-search-chief-0
  root_cause:
  - disk-full
  also: []
  never:
  - gpu-oom
  - host-oom
  preflight: []
