source: https://github.com/Gen-Verse/Open-AgentRL/issues/7
story: The policy's malformed tool calls are logged as errors in every rollout, and training goes on.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  never:
  - user-code-error
  - service-unavailable
