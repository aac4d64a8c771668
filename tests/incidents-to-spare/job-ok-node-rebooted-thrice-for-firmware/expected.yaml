source: invented
story: A firmware update rebooted the node three times under a pod that was still
  loading its data. The update is over and the fourth run is loading.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
