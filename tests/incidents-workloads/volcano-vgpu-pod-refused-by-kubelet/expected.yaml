source: https://github.com/Project-HAMi/volcano-vgpu-device-plugin/issues/142
story: Volcano binds the worker to a node whose kubelet has no vGPU cores to give. The master waits in silence.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - pod-setup-failed
  never:
  - host-oom
  culprit: lora-vgpu-worker-0
