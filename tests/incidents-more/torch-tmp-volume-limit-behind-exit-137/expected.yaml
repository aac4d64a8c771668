source: https://github.com/decocms/studio/pull/7011
story: A cache fills a 1 GiB /tmp volume and the kubelet evicts the pod, which only its pod-level status explains. The report
  is about build sandboxes; moved to a training job, the victim exits 137 with no log and its peers report a network error.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - disk-full
  also: []
  never:
  - host-oom
  - shm-too-small
  - user-code-error
  culprit: t5-c4-worker-0
  preflight: []
