source: invented
story: The code comes from a git-sync sidecar, which has fetched a new commit since
  the last crash. The run that has just begun uses that commit, and needs eight quiet
  minutes to pass the old crash.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
