source: https://github.com/verl-project/verl/issues/1964
story: All ranks gather a checkpoint at once and Ray's memory monitor kills one actor. No container is OOMKilled.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - host-oom
  never:
  - gpu-oom
  culprit: math32b-rmxmm-gpu-worker-zf4jp
