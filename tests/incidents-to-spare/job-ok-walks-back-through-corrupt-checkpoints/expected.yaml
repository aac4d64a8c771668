source: invented
story: A storage fault truncated the newest checkpoints, and the program sets one
  aside each time that it fails to load. Each run names an older one, and the next
  is sound.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
