source: https://github.com/THUDM/slime/issues/537
story: Each step logs an out-of-memory line that the allocator recovers from. One is the last line.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  never:
  - gpu-oom
