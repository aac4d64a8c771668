source: https://github.com/lucidrains/stylegan2-pytorch/issues/7
story: 'A truncated image ended a GAN run near step 10,500. The retries were supplied: four pods of one Job each resume at
  9,000, train for 16 minutes and die on the same step.'
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - user-code-error
  - no-progress-across-restarts
  also:
  - no-progress-across-restarts
  never:
  - disk-full
  - shm-too-small
  preflight: []
