source: https://github.com/ai-dynamo/dynamo/issues/1408
story: The pods keep the default 64 MiB /dev/shm, too small for the NCCL segments of a tensor-parallel engine.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - shm-too-small
  never:
  - disk-full
