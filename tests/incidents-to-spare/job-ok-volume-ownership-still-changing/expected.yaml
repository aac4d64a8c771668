source: invented
story: A ConfigMap was made late, and that mount has since succeeded. The kubelet
  now changes the group of millions of files on the data volume, and reports its progress
  in Events.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
