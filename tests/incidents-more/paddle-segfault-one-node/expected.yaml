source: https://github.com/PaddlePaddle/PaddleSeg/issues/1642
story: A multi-GPU PaddleSeg run dies of a segmentation fault in a thread pool. Here it is on the second node, and the first
  hangs on with its GPUs.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - process-crashed
  also: []
  never:
  - host-oom
  - gpu-oom
  culprit: ocrnet-city-worker-1
  preflight: []
