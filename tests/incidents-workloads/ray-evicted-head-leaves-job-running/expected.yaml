source: https://github.com/ray-project/kuberay/issues/3860
story: The head pod is evicted and replaced by one that knows no job. The submitter exits 0, the RayJob stays Running, and
  the GPU workers have been idle for 50 minutes.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - worker-lost
  never:
  - user-code-error
