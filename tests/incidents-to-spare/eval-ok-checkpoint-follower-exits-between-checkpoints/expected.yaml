source: invented
story: The evaluator scores any new checkpoint and exits 1 until the final one is
  there, so that the kubelet runs it again. A checkpoint comes every hour.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
