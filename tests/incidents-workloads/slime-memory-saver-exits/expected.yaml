source: https://github.com/THUDM/slime/issues/274
story: The memory saver cannot map device memory and exits the actor without a traceback. Ray then suggests the host OOM killer.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - gpu-oom
  never:
  - host-oom
  culprit: moe-rl-mcjgz-gpu-worker-sbhbz
