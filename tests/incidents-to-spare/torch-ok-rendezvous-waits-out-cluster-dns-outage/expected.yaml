source: invented
story: Cluster DNS is down, so both pods get a temporary failure for the correct name
  of the master. They retry for an hour, and will meet when DNS is back.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
