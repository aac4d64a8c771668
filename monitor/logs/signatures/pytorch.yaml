# PyTorch inside a rank: parallel layouts, DDP and data loaders.

- name: world-size-disagrees
  code: world-size-mismatch
  weight: fatal
  patterns: |
    (?i)world[_ ]size \(?(?P<world_size>\d+)\)? is not divisible by
    You set `(?:devices|num_nodes)=\d+` in Lightning, but the number of
    does not match the product of `?devices
    Invalid rank \d+, rank should be in the interval
    Invalid parallel dims: .*WORLD_SIZE
    Mesh should not be bigger than default world size
    train_batch_size is not equal to micro_batch_per_gpu
    Invalid rank requested
    Requested num_nodes=\d+ .*but only|No slot '\d+' specified on host
    Error: .*(?:must equal the product of mesh_shape|does not match the product of|is less than total desired GPUs|but world size is \d|world size should be less or equal)
    checkpoint being loaded used a DP world size of|is joining a group (?:that is already full|with size)
  summary: the program expects another number of ranks than was started
  help: make the program's parallel sizes agree with pods times processes
  matches: |
    AssertionError: world size (12) is not divisible by tensor parallel size (8)
    RuntimeError: world_size (12) is not divisible by 8
    AssertionError: Invalid parallel dims: dp_replicate(1) * dp_shard(8) * cp(1) * tp(2) * pp(1) != WORLD_SIZE(8)
    ValueError: Number of devices 8 must equal the product of mesh_shape (4, 4)
    AssertionError: Loading a checkpoint for MP=8 but world size is 2
  ignores: |
    using world size: 16, data-parallel size: 2

- name: ranks-disagree
  code: user-code-error
  weight: fatal
  patterns: |
    Detected mismatch between collectives on ranks
    Expected to have finished reduction in the prior iteration
    DDP expects same model across all ranks
    op\.preamble\.length <= op\.nbytes
    (?:NCCL WARN|NET/Socket ?: peer \S+) [Mm]essage truncated
  summary: the ranks did not make the same collective calls
  help: give every rank the same model and control flow; for unused parameters, set find_unused_parameters
  matches: |
    RuntimeError: Expected to have finished reduction in the prior iteration before starting a new one.
  ignores: |
    Warning: find_unused_parameters=True was specified in DDP constructor, but did not find any unused parameters

- name: loader-out-of-shm
  code: shm-too-small
  weight: fatal
  patterns: |
    Unexpected (?:bus|BUS) error encountered in (?:DataLoader )?worker
    DataLoader worker \(pid \d+\) is killed by signal: Bus error
    unable to (?:write to file|resize file|allocate shared memory\(shm\) for file|open shared memory object) </torch_.*(?:>$|No space|Resource temporarily|Success)
    No space left on device: '/dev/shm
  summary: the data loader ran out of shared memory
  help: mount an emptyDir with medium Memory at /dev/shm, or use fewer loader workers
  matches: |
    ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).
    RuntimeError: DataLoader worker (pid 11011) is killed by signal: Bus error. It is possible that dataloader's workers are out of shared memory.
    RuntimeError: unable to write to file </torch_18_3_0>: No space left on device (28)
    RuntimeError: unable to resize file </torch_18_3_0> to the right size: No space left on device (28)
  ignores: |
    This DataLoader will create 16 worker processes in total.

- name: loader-killed
  code: host-oom
  weight: fatal
  patterns: |
    DataLoader worker \(pid \d+\) is killed by signal: Killed
  summary: a data loader's worker was killed, nearly always for host memory
  help: raise the pod's memory limit, or lower the loader's workers and prefetching
  matches: |
    RuntimeError: DataLoader worker (pid 4161) is killed by signal: Killed.
  ignores: |
    DataLoader worker (pid 4161) started

- name: loader-worker-gone
  code: process-crashed
  weight: fatal
  fallout: true
  patterns: |
    DataLoader worker \(pid(?:\(s\))? [\d, ]+\) (?:exited unexpectedly|is killed by signal)
    Pin memory thread exited unexpectedly
    DataLoader process \(pid \d+\) exited|BrokenProcessPool: |TerminatedWorkerError: |subprocesses has abruptly died during map
  summary: a process that loads or prepares data died
  help: read the error before this one; check host memory and /dev/shm
  matches: |
    RuntimeError: DataLoader worker (pid(s) 11011) exited unexpectedly
    RuntimeError: One of the subprocesses has abruptly died during map operation.
  ignores: |
    DataLoader workers: 8
