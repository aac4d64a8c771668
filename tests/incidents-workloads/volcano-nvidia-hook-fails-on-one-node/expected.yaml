source: https://github.com/Project-HAMi/volcano-vgpu-device-plugin/issues/123
story: An unhealthy GPU makes the NVIDIA hook fail, so one worker's container never starts. The others wait in the rendezvous.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - pod-setup-failed
  - gpu-unavailable
  never:
  - user-code-error
  culprit: sft-worker-1
