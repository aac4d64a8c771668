source: https://github.com/vllm-project/vllm-ascend/issues/9287
story: Fourteen minutes in, vLLM has just finished compiling and is capturing graphs. It has warned of hanging processes every minute.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  never:
  - launcher-stalled
  - training-stalled
  - shm-too-small
