source: https://github.com/hiyouga/LlamaFactory/issues/9170
story: A GPU on the third node reports an uncorrectable ECC error. The other nodes lose their peer.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - gpu-fault
  never:
  - user-code-error
  culprit: qwen-sft-node-0-2-ln9bb
