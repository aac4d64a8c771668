source: invented
story: The Job is a GPU workstation reached through a VS Code tunnel. Its owner is
  connected and reading code.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
