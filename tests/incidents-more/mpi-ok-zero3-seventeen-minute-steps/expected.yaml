source: https://github.com/jzhang38/EasyContext/issues/11
story: Very long sequences take 17 minutes a step, each with a memory pressure warning. The report goes on to run out of memory;
  here the run is steady and 14 minutes into a step.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - gpu-oom
  - training-slow
  preflight: []
