source: https://github.com/verl-project/verl/issues/544
story: The tenth batch holds a prompt longer than max_prompt_length, and the data loader raises.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - user-code-error
  never:
  - shm-too-small
  - dependency-error
