source: https://github.com/NVIDIA-NeMo/Megatron-Bridge/issues/1335
story: DeepEP's first all-to-all between nodes times out on every node.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - collective-timeout
  - network-failure
  never:
  - user-code-error
