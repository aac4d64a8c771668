source: https://github.com/k8snetworkplumbingwg/sriov-cni/issues/72
story: The SR-IOV plugin crashes on one node, so one worker never gets a sandbox. The only log is the launcher's, which complains
  of DNS on every try.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - pod-setup-failed
  also: []
  never:
  - training-stalled
  - image-pull-failed
  - unschedulable
  culprit: allreduce-sriov-worker-1
  preflight: []
