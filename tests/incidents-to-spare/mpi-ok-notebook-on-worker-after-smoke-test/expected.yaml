source: invented
story: The launcher only checks the fabric, and the workers serve ssh and JupyterLab
  for a two-node session. Someone saved a notebook a minute ago.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
