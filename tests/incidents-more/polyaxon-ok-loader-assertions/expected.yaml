source: https://github.com/ashleve/lightning-hydra-template/issues/175
story: 'Data loader workers of a Lightning run print an ignored AssertionError. Moved to Polyaxon: it comes at each epoch''s
  start, ends both logs, and training goes on.'
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - user-code-error
  - process-crashed
  - sidecar-interference
