source: invented
story: The job asks for a time slice of a GPU, whose memory a neighbour holds for
  a short evaluation. The team relies on the kubelet to retry until that memory is
  free.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
