source: invented
story: The pipeline granted the job its Key Vault role as it submitted it. Azure says
  to allow for propagation, which takes about ten minutes.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
