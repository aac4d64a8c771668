source: https://github.com/horovod/horovod/issues/103
story: Horovod's TensorFlow extension needs a C++ symbol that the runtime library lacks, so every rank dies on import. The
  operator has removed the workers.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - dependency-error
  also: []
  never:
  - worker-lost
  - finished-not-released
  - ssh-failure
  preflight: []
