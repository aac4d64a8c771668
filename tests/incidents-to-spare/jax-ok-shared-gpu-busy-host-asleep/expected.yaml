source: invented
story: The pod takes a slice of a GPU through aliyun.com/gpu-mem and runs a long float64
  sampler on it. The host sleeps, and the reading shows the GPU at 98%.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
