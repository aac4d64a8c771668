source: https://github.com/NascentCore/3k/issues/401
story: A PyTorchJob whose only container is called container1 never gets a status. The operator requires the name pytorch;
  its validation Event is supplied.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - invalid-spec
  also: []
  never:
  - unschedulable
  - training-stalled
  preflight:
  - invalid-spec
