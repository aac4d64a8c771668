source: https://github.com/IntelligentSoftwareSystems/Galois/issues/37
story: A rank of an MPICH graph program ended with 139 on one host, after which Hydra's proxy on the other, healthy host printed
  assertions. Moved to an MPIJob.
cause_confirmed: false
expect:
  verdict: failing
  culprit: embed-worker-0
  root_cause:
  - process-crashed
  also: []
  never:
  - host-oom
  - ssh-failure
  preflight: []
