source: invented
story: The owner fixed a missing module with kubectl set image on the pod, to keep
  its GPUs. The kubelet is pulling the new 25 GB image.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
