source: https://github.com/verl-project/verl/issues/3373
story: A prompt longer than the configured limit reaches the TaskRunner's data loader on the head.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - user-code-error
  culprit: math-grpo-x2mt9-head-7mtgc
