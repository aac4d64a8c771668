source: https://github.com/opendatahub-io/distributed-workloads/pull/844
story: Two nodes compile Triton kernels into one NFS cache, and one reads a file that the other has replaced. The Job hits
  its backoff limit and deletes the surviving pod.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - storage-failure
  also: []
  never:
  - disk-full
  - finished-not-released
  culprit: lora-hub-node-0-1-xcwts
  preflight: []
