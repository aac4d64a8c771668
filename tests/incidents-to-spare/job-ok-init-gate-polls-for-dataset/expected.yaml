source: invented
story: An init container named wait-for-dataset checks for the marker of the nightly
  export and lets the kubelet retry. Training begins when the export ends.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
