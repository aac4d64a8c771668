source: invented
story: A CPU task that posts reports to chat has lost its image, and minAvailable
  1 says that the job needs only the trainer. The trainer logs to a file and keeps
  its GPU busy.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
