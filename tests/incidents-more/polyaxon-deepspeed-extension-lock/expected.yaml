source: https://github.com/OpenRLHF/OpenRLHF/issues/208
story: Every rank of a DeepSpeed run went quiet after naming the extensions directory; emptying that cache cured it. Moved
  to Polyaxon, and seen 96 minutes into the silence, before any step.
cause_confirmed: true
expect:
  verdict: failing
  only_suspected: true
  root_cause:
  - launcher-stalled
  - training-stalled
  also: []
  never:
  - dependency-error
  - idle-session
  - finished-not-released
