source: invented
story: After the last step rank 0 builds a TensorRT engine inside the same program,
  and needs no further collective. The other rank timed out in its closing barrier
  and was restarted alone.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
