source: https://github.com/volcano-sh/volcano/issues/621
story: The webhook refused the job's pods for as long as its PodGroup was waiting in the queue. They were created once it
  was enqueued and it trains; the warnings remain.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - pods-not-created
  - unschedulable
  preflight: []
