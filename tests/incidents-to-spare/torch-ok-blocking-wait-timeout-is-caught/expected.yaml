source: invented
story: TORCH_NCCL_BLOCKING_WAIT turns a timeout into an exception, which the program
  catches around an optional gather of statistics. Each rank says that it goes on
  alone, and labels its shard behind a hidden bar.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
