source: invented
story: The collector has finished filling a Redis replay buffer that learners in other
  jobs now read and reprioritise. Redis logs thousands of changes every minute.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
