source: https://github.com/kubernetes-sigs/dra-driver-nvidia-gpu/issues/814
story: The kubelet has no compute-domain DRA plugin, so both scheduled workers stay in ContainerCreating.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - pod-setup-failed
  never:
  - unschedulable
  - image-pull-failed
