source: invented
story: The federated clients have sent their last updates and exited. The server task,
  which has the GPU, said that it would now distil them into one model, and that takes
  a quiet half hour.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
