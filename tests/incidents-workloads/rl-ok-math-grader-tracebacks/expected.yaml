source: https://github.com/SkyworkAI/Skywork-OR1/issues/38
story: The grader logs a caught traceback in every step. One is the log's last entry, and the next step is not yet due.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  never:
  - user-code-error
  - training-stalled
