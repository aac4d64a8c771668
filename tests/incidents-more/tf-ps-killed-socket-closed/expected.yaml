source: https://github.com/tensorflow/tensorflow/issues/57760
story: Parameter-server training stops with "Socket closed" from parameter server 0. The part of the report that was read
  does not say why it went; the memory kill is supplied. The other server and both workers are left running.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - host-oom
  also: []
  never:
  - gpu-oom
  culprit: ctr-deepfm-ps-0
  preflight: []
