source: https://github.com/huggingface/open-r1/issues/420
story: The reward function prints unparsable reference answers, whose text reads like failures, between steady steps.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  never:
  - user-code-error
  - loss-diverged
  - gpu-oom
  - host-oom
