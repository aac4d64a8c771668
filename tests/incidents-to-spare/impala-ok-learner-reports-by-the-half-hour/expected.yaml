source: invented
story: One of two actors was killed, which marks the job Failed, but the learner trains
  on with the other and reports every half hour. Meanwhile it keeps logging that it
  cannot reach the lost actor.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
