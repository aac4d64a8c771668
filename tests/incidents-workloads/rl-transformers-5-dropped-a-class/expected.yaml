source: https://github.com/verl-project/verl/issues/5007
story: The image has transformers 5, which lacks a class that this verl imports.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - dependency-error
