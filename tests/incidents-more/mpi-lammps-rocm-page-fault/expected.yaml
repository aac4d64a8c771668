source: https://github.com/ROCm/legacy-rocm-build/issues/851
story: Ten LAMMPS ranks share one AMD GPU and one takes a GPU page fault before the first step. The report ties it to the
  number of ranks on the device, so that reading is accepted too.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - cuda-error
  - slots-exceed-resources
  also: []
  never:
  - host-oom
  - gpu-oom
  - ssh-failure
