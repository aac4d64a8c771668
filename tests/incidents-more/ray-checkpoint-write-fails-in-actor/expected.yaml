source: https://github.com/hkust-nlp/simpleRL-reason/issues/19
story: The first checkpoint of a PPO run cannot be written. No errno is printed, the last error is about a file position,
  the submitter exits 0, and the Ray cluster outlives the job.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - storage-failure
  - disk-full
  also: []
  never:
  - gpu-oom
  - worker-lost
  preflight: []
