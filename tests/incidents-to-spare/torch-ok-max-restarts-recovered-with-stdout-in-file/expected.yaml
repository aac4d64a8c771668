source: invented
story: Steps go to a file, and torchrun restarted its ranks in place after one NCCL
  timeout. They printed their start-up warning again and have trained for over an
  hour.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
