source: https://github.com/huggingface/transformers/issues/33985
story: A Ray Train worker hits an out-of-range index in an embedding lookup. The cluster has been shut down, and the submitter,
  which only followed the logs, exited 0.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - cuda-error
  also: []
  never:
  - gpu-fault
  - gpu-oom
  - host-oom
  - finished-not-released
  preflight: []
