# The built-in rules, and an end to stalls that are only suspected but have gone on for long.
#
# Silence alone does not prove a hang, so each rule waits well past the stall limit. A container runtime can hold back a
# healthy progress bar for 25 minutes, and buffered output for longer. Owners of quieter jobs can set
# jobwarden.io/stall-timeout or jobwarden.io/hold-until.
#
# Try it:    jobwarden diagnose -A --config strict.yaml
# Apply it:  jobwarden run --config strict.yaml --enforce
policy:
  rules:
    # A confirmed failure passes these by, and the built-in rules deal with it sooner.
    - name: end-launches-that-never-began
      match: {codes: [launcher-stalled], confidence: suspected, onlySuspected: true}
      for: 30m
      notice: 5m
      action: terminate
    - name: retry-long-stalls
      match: {codes: [training-stalled], confidence: suspected, onlySuspected: true}
      for: 50m
      notice: 5m
      action: restart
      maxRestarts: 1
      then: terminate
