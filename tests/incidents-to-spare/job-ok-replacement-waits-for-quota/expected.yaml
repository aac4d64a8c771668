source: invented
story: The pod of a checkpointed job died with its spot node, and a teammate took
  the freed quota. The Job controller keeps trying, and will resume it when quota
  is free.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
