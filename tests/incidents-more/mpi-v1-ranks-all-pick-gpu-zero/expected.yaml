source: https://github.com/horovod/horovod/issues/3929
story: Each worker has a GPU for each of its ranks, but all ranks use device 0 and NCCL refuses to start. The workers outlive
  the failed job.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - user-code-error
  also: []
  never:
  - gpu-fault
  - gpu-oom
  - ssh-failure
  preflight: []
