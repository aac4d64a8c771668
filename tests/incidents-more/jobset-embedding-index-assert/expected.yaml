source: https://github.com/huggingface/transformers/issues/26724
story: A commenter's multi-GPU run trips an index assertion in an embedding kernel. Moved to a JobSet, which fails and deletes
  the other pod.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - cuda-error
  - user-code-error
  also: []
  never:
  - gpu-fault
  - worker-lost
  culprit: gpt-ds-w-0-1-vwpb5
  preflight: []
