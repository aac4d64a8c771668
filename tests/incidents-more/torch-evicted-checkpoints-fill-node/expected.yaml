source: https://github.com/foundation-model-stack/fms-hf-tuning/pull/106
story: A 13B tuning run with no ephemeral-storage request fills the node's disk and is evicted. The evicted master's log is
  gone; the worker shows only a closed connection.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - disk-full
  - worker-lost
  also: []
  never:
  - host-oom
  - gpu-oom
  culprit: llama13b-sft-master-0
  preflight: []
