source: invented
story: The job has queued for two hours, and an administrator is now replacing a ResourceFlavor,
  which makes the ClusterQueue inactive. It will be admitted afterwards, with no change
  to the job.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
