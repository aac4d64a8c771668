source: https://github.com/deepspeedai/DeepSpeedExamples/issues/419
story: In fp16 RLHF every step overflows until the loss scale reaches its floor and DeepSpeed raises. pdsh then reports that
  ssh exited.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - loss-diverged
  also: []
  never:
  - ssh-failure
  - gpu-oom
  preflight: []
