source: https://github.com/ray-project/ray/pull/59989
story: A training actor was killed and replaced within seconds. Steps have gone on for 20 minutes since.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  never:
  - host-oom
