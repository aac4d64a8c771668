source: https://github.com/openkruise/kruise/issues/1863
story: Another operator's pod webhook expected a Worker role and refused the only pod of a valid master-only PyTorchJob. After
  25 minutes the job is still just Created.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - pods-not-created
  also: []
  never:
  - unschedulable
  - launcher-stalled
  preflight: []
