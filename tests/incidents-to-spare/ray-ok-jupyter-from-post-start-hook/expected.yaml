source: invented
story: The RayJob loads a data set into a cluster that it keeps, and a postStart hook
  runs JupyterLab on the head. Its owner is exploring the data there.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
