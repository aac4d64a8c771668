source: https://github.com/deepspeedai/DeepSpeed/issues/7357
story: DeepSpeed reports a missing shared object for an operator that the job does not use, then trains.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  never:
  - dependency-error
