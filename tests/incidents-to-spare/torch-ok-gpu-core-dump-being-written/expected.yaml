source: invented
story: The owner reran the job with GPU core dumps on, to catch a rare illegal access.
  It has happened, and the master is writing the dump to NFS while its peer has timed
  out.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
