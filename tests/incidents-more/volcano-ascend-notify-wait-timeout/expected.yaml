source: https://github.com/hiyouga/LlamaFactory/pull/975
story: A commenter's all-reduce on Ascend NPUs times out after 30 minutes. The words are HCCL's and come as a Python RuntimeError
  on both pods.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - collective-timeout
  also: []
  never:
  - user-code-error
  - gpu-oom
  - gpu-fault
  preflight: []
