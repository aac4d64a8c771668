source: https://github.com/huggingface/open-r1/issues/684
story: A flash-attn wheel built for another torch cannot be imported, and both pods restart in place.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - dependency-error
