source: invented
story: Two jobs on different GPU pools form one process group, and this half was admitted
  first. Its command names the sibling job j-a100 as the store and allows two hours
  for it.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
