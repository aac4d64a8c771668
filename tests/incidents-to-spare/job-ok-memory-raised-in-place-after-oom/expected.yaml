source: invented
story: Loading the graph was OOM-killed four times, and the owner then doubled the
  memory of the pod in place. The run that has just begun will fit.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
