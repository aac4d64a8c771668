# PyTorch inside a rank: parallel layouts, DDP and data loaders.

- &world-size-disagrees
  name: world-size-disagrees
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
    Error: .*(?:must equal the product of mesh_shape|does not match the product of|but world size is \d|world size should be less or equal)
    checkpoint being loaded used a DP world size of|is joining a group with size
  summary: the program expects another number of ranks than was started
  help: make the program's parallel sizes agree with pods times processes
  figures: |
    is not divisible by [^\d]*(?P<product>\d+)\)?$
    world_size ?(?P<batch>\d+) != (?P<micro>\d+) \* (?P<steps>\d+) \* (?:(?P<alone>1)|(?P<ranks>\d+))\b
    used a DP world size of (?P<saved>\d+) but the current world size is (?P<now>\d+)
  advice: |
    DeepSpeed counts {alone} rank, so it was set up before the process group or without a launcher: start the group before the model is loaded, or leave train_batch_size ({batch}) out, so that it is derived
    train_batch_size is {batch}, and must be the micro-batch ({micro}) times the accumulation steps ({steps}) times {ranks} ranks: change one of them, or leave it out
    ZeRO's optimizer state was saved by {saved} ranks and cannot be split among {now}: run on {saved}, convert it with ds_to_universal.py, or load only the weights
    {world_size} ranks cannot be split into groups of {product}: change the parallel sizes, or start a multiple of {product} ranks
  matches: |
    AssertionError: world size (12) is not divisible by tensor parallel size (8)
    RuntimeError: world_size (12) is not divisible by 8
    AssertionError: Invalid parallel dims: dp_replicate(1) * dp_shard(8) * cp(1) * tp(2) * pp(1) != WORLD_SIZE(8)
    ValueError: Number of devices 8 must equal the product of mesh_shape (4, 4)
    AssertionError: Loading a checkpoint for MP=8 but world size is 2
  ignores: |
    using world size: 16, data-parallel size: 2

# verl counts the GPUs that are free at that moment, so a worker that joins late reads the same.
- name: ray-has-too-few-gpus
  <<: *world-size-disagrees
  code: unschedulable
  retry: once
  summary: the Ray cluster has fewer free GPUs than the trainer asks for
  help: make trainer.nnodes times n_gpus_per_node agree with the worker pods, and start the trainer only once they have all joined
  patterns: |
    Error: .*is less than total desired GPUs
  figures: |
    available GPUs (?P<free>\d+).* desired GPUs (?P<asked>\d+)
  advice: |
    the trainer asks for {asked} GPUs and Ray had {free} free: make trainer.nnodes times n_gpus_per_node agree with the worker pods, and start the trainer only once they have all joined
  matches: |
    ValueError: Total available GPUs 8.0 is less than total desired GPUs 16

- &ranks-disagree
  name: ranks-disagree
  code: user-code-error
  weight: fatal
  patterns: |
    Detected mismatch between collectives on ranks
    Expected to have finished reduction in the prior iteration
    DDP expects same model across all ranks
    op\.preamble\.length <= op\.nbytes
  summary: the ranks did not make the same collective calls
  help: give every rank the same model and control flow; TORCH_DISTRIBUTED_DEBUG=DETAIL names the collective at which they part
  figures: |
    (?P<unused>finished reduction)|(?P<differs>same model across all ranks)
  advice: |
    DDP never {unused} because some parameters got no gradient in the last step: freeze those that the loss does not use, or set find_unused_parameters (in Transformers, ddp_find_unused_parameters). TORCH_DISTRIBUTED_DEBUG=DETAIL names them
    DDP needs the {differs}: look for layers that are built, frozen or sized by rank or by each rank's data, and for pods with other code or settings
  matches: |
    RuntimeError: Expected to have finished reduction in the prior iteration before starting a new one.
  ignores: |
    Warning: find_unused_parameters=True was specified in DDP constructor, but did not find any unused parameters

- name: message-truncated
  <<: *ranks-disagree
  retry: once
  summary: a rank received a message of another size than it expected
  help: give every rank the same collectives, tensor sizes and NCCL settings; if they have them, suspect the network
  figures: |
    peer (?P<sender>[\w.:]+)<.*receiving (?P<got>\d+) bytes instead of (?P<wanted>\d+)
  advice: |
    {sender} sent {got} bytes where this rank expected {wanted}, so the two are in different calls or disagree on a tensor's size or type: compare their calls in the flight recorder, or with TORCH_DISTRIBUTED_DEBUG=DETAIL, above all sends and receives between pipeline stages. Only if those agree, compare the pods' NCCL settings
  patterns: |
    (?:NCCL WARN|NET/Socket ?: peer \S+) [Mm]essage truncated
  matches: |
    w-0:70:99 [0] NCCL WARN NET/Socket : peer 10.0.0.2<4417> message truncated : receiving 1048576 bytes instead of 524288.

# DDP compares counts that it gathers into zeros, and they stay zero if the collective was aborted.
- name: ddp-check-aborted
  code: collective-timeout
  weight: fatal
  fallout: true
  breadth: -1
  patterns: |
    DDP expects same model across all ranks.* has inconsistent 0 params
  summary: DDP's first collective did not complete
  help: look for the rank that never built its model, or came late
  matches: |
    RuntimeError: DDP expects same model across all ranks, but Rank 1 has 291 params, while rank 0 has inconsistent 0 params.
  ignores: |
    RuntimeError: DDP expects same model across all ranks, but Rank 1 has 291 params, while rank 0 has inconsistent 290 params.

- &loader-out-of-shm
  name: loader-out-of-shm
  code: shm-too-small
  weight: fatal
  patterns: |
    unable to (?:write to file|resize file|allocate shared memory\(shm\) for file|open shared memory object) </torch_.*(?:No space|Resource temporarily|Success)
    No space left on device: '/dev/shm
  summary: the data loader ran out of shared memory
  help: mount an emptyDir with medium Memory at /dev/shm, or use fewer loader workers
  matches: |
    RuntimeError: unable to write to file </torch_18_3_0>: No space left on device (28)
    RuntimeError: unable to resize file </torch_18_3_0> to the right size: No space left on device (28)
  ignores: |
    This DataLoader will create 16 worker processes in total.

# PyTorch says this for any SIGBUS, such as from a mapped data file on a volume that went away.
- name: loader-bus-error
  <<: *loader-out-of-shm
  retry: once
  summary: a data loader's worker lost a mapping, most often because /dev/shm is full
  patterns: |
    Unexpected (?:bus|BUS) error encountered in (?:DataLoader )?worker
    DataLoader worker \(pid \d+\) is killed by signal: Bus error
    unable to (?:write to file|resize file|open shared memory object) </torch_\w*>$
  matches: |
    ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).
    RuntimeError: DataLoader worker (pid 11011) is killed by signal: Bus error. It is possible that dataloader's workers are out of shared memory.

# The signal does not say who sent it. Where the kernel did, the container's status says so too.
- name: loader-killed
  code: host-oom
  weight: fatal
  retry: once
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
  help: look for the loader's own, earlier error in the pod's log; check host memory and /dev/shm
  matches: |
    RuntimeError: DataLoader worker (pid(s) 11011) exited unexpectedly
    RuntimeError: One of the subprocesses has abruptly died during map operation.
  ignores: |
    DataLoader workers: 8
