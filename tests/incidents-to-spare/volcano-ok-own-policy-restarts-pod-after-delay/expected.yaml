source: invented
story: A rollout worker failed, and the Volcano policy restarts that one pod after
  a cool-down of 20 minutes. The learner keeps its replay buffer in memory and goes
  on trying to reach it.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
