source: https://github.com/daydreamlive/scope/issues/749
story: One GPU's NVLink fails mid-run; the master aborts on the lost peer.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - gpu-fault
  culprit: video-dit-worker-0
