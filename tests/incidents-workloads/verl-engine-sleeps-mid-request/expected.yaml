source: https://github.com/vllm-project/vllm/issues/28714
story: A rollout engine is put to sleep with requests in flight and touches freed memory. The driver sees only a dead engine.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - cuda-error
  never:
  - gpu-fault
  - gpu-oom
  culprit: agent-rl-6fsfl-gpu-worker-w8g5w
