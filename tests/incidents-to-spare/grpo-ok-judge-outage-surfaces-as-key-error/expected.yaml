source: invented
story: The reward code reads choices from the reply of a hosted judge, which is having
  an outage. The line before the KeyError shows the 503, and a retry will work once
  the service is back.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
