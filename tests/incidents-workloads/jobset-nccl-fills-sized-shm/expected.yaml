source: https://github.com/llm-d/llm-d/issues/352
story: NCCL's segments fill a /dev/shm limited to 3 GiB, and both pods crash-loop. Moved from vLLM serving to a colocated rollout.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - shm-too-small
  never:
  - disk-full
