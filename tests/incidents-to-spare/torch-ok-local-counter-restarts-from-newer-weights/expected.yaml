source: invented
story: A leak kills the trainer every eight minutes, and its step counter starts from
  zero in each run. Each run resumes from a newer snapshot with a lower loss, so it
  will finish.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
