source: https://github.com/horovod/horovod/issues/926
story: A rank dies at import with an illegal instruction. A maintainer suspected a build that needs AVX on a processor without
  it; an older Horovod worked. Here one of three nodes is affected.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - process-crashed
  - dependency-error
  also:
  - crash-loop
  never:
  - host-oom
  - ssh-failure
  - peer-dns-failure
  culprit: keras-mnist-worker-1
  preflight: []
