source: invented
story: An embedding job leaks memory and is killed every eight minutes. Each run skips
  the files already written and adds more, so it will finish.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
