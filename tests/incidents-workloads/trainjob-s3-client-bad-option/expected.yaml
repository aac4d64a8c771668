source: https://github.com/awslabs/s3-connector-for-pytorch/issues/361
story: A retry count that is out of range makes the S3 client panic before any request. The store is fine.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - user-code-error
