source: https://github.com/kubernetes/kubernetes/issues/97131
story: The kubelet turns one worker away because its device plugin has lost a GPU. That pod has no container status and no
  log. The other two wait silently at the rendezvous and the job reads Running.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - gpu-fault
  - gpu-unavailable
  - pod-setup-failed
  also: []
  never:
  - training-stalled
  - unschedulable
  - world-size-mismatch
  culprit: seg-large-worker-1
  preflight: []
