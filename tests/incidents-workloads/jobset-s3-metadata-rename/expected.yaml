source: https://github.com/awslabs/s3-connector-for-pytorch/issues/295
story: The object store refuses the last step of a checkpoint. Every rank repeats rank 0's error.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - storage-failure
