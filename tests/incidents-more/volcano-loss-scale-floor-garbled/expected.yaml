source: https://github.com/hiyouga/LlamaFactory/issues/251
story: Every step of an fp16 fine-tune overflows until the loss scale cannot fall further. Eight ranks raise at once, their
  tracebacks cut into each other, and the launcher kills what is left.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - loss-diverged
  also: []
  never:
  - host-oom
  - gpu-oom
  - process-crashed
  preflight: []
