source: https://github.com/PeterGriffinJin/Search-R1/issues/134
story: A cuBLAS bug kills one actor with SIGFPE in the first rollout. The logs show only the signal.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - process-crashed
  never:
  - host-oom
  - gpu-oom
  - loss-diverged
  culprit: search-r1-zqtdw-gpu-worker-7gpq6
