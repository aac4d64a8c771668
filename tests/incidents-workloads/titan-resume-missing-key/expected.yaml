source: https://github.com/pytorch/torchtitan/issues/2453
story: The checkpoint in the output folder does not fit the model, and every rank refuses it.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - user-code-error
  - storage-failure
