# NCCL, and PyTorch's watchdog over it.

- name: nccl-info
  weight: fact
  breadth: -2
  patterns: |
    NCCL INFO .*(?:[Ee]rror|[Ff]ail|cannot open|No such file|not found|undefined symbol|[Uu]nable|[Cc]ould not)
  summary: NCCL tried something optional and went on
  matches: |
    m-0:70:70 [0] NCCL INFO NET/Plugin: Plugin load returned 2 : libnccl-net.so: cannot open shared object file: No such file or directory
  ignores: |
    m-0:70:171 [0] misc/socket.cc:484 NCCL WARN socketStartConnect: Connect to 10.0.0.2<45763> failed : No route to host

- name: nccl-uses-sockets
  code: slow-interconnect
  weight: fact
  breadth: -3
  patterns: |
    NCCL INFO (?:Using network Socket|.* via NET/Socket/|NET/OFI Selected [Pp]rovider is (?:tcp|sockets)\b)
  summary: NCCL carries traffic between nodes over TCP sockets
  help: "the NET/ lines in the pod's log say why RDMA was passed over: check that the image has the fabric's libraries and NCCL plugin, and that neither NCCL_IB_DISABLE nor NCCL_NET=Socket is set"
  matches: |
    w-0:70:99 [0] NCCL INFO Using network Socket
    w-0:70:99 [0] NCCL INFO Channel 00/0 : 8[0] -> 0[0] [receive] via NET/Socket/0
    w-0:70:99 [0] NCCL INFO NET/OFI Selected provider is tcp, fabric is 10.0.0.0/16 (found 1 nics)
  ignores: |
    w-0:70:99 [0] NCCL INFO NET/Socket : Using [0]eth0:10.0.1.10<0>

# "Using network Libfabric" is not here: libfabric has a TCP provider too.
- name: nccl-uses-rdma
  tags: [uses-rdma]
  weight: fact
  breadth: -3
  patterns: |
    NCCL INFO (?:Using network IB|.* via NET/(?:IB\w*/|.*/GDRDMA)|NET/OFI Selected [Pp]rovider is (?:efa|verbs|cxi))
  summary: NCCL carries traffic between nodes over RDMA
  matches: |
    w-0:70:99 [0] NCCL INFO Using network IBext_v8
    w-0:70:99 [0] NCCL INFO Channel 00/0 : 8[0] -> 0[0] [receive] via NET/AWS Libfabric/0/GDRDMA
    w-0:70:99 [0] NCCL INFO NET/OFI Selected provider is efa, fabric is efa-direct (found 32 nics)
  ignores: |
    w-0:70:99 [0] NCCL INFO NET/OFI Using transport protocol RDMA (platform set)

- &nccl-timeout
  name: nccl-timeout
  tags: [runtime]
  code: collective-timeout
  weight: fatal
  fallout: true
  patterns: |
    (?:\[Rank (?P<group_rank>\d+)\] )?Watchdog caught collective operation timeout
    Heartbeat monitor timed out! Process will be terminated
    ProcessGroupNCCL's watchdog got stuck for \d+ seconds
    Caught collective operation timeout
    (?:Received|Observed) (?:a |flight recorder )?dump signal (?:due to a collective timeout|from another rank)
    Timeout at NCCL work: \d
    \[TC\].* Aborting process (?:on rank \d+ due to timeout|due to timeout on rank \d)
  summary: a collective timed out
  help: look for the rank that did not time out, or that was in another collective; raise the timeout only if one rank has long work to do alone
  figures: |
    OpType=(?P<operation>\w+)
    SeqNum=(?P<sequence>\d+)
    Timeout\(ms\)=(?P<seconds>\d+)000\b
  advice: |
    collective {sequence} ({operation}) waited {seconds} s: look for the rank that did not time out, or whose SeqNum differs; raise the timeout only if one rank has long work to do alone
    {operation} waited {seconds} s: look for the rank that did not time out; raise the timeout only if one rank has long work to do alone
  matches: |
    [E ProcessGroupNCCL.cpp:566] [Rank 4] Watchdog caught collective operation timeout: WorkNCCL(OpType=BROADCAST, Timeout(ms)=1800000) ran for 1804883 milliseconds before timing out.
    [F ProcessGroupNCCL.cpp:1169] [PG 0 Rank 1] [PG 0 Rank 1] ProcessGroupNCCL's watchdog got stuck for 600 seconds without making progress in monitoring enqueued collectives.
    [E304 10:00:00.1 ProcessGroupNCCL.cpp:1785] [PG ID 0 Rank 1] Timeout at NCCL work: 5, last enqueued NCCL work: 7, last completed NCCL work: 4.
    [E304 10:00:00.1 ProcessGroupNCCL.cpp:601] [TC][rank=1][name=0] Aborting process on rank 1 due to timeout - timeout watchdog detected operation timeout
  ignores: |
    [E304 10:00:00.1 ProcessGroupNCCL.cpp:601] [TC][rank=1][name=0] Aborting process on rank 1 due to error - timeout watchdog detected operation error
    [I ProcessGroupNCCL.cpp:686] [Rank 0] NCCL watchdog thread started!
    Setting NCCL timeout in seconds: 7200

# Raised in the caller, who may catch it, or logged by a group that may be formed anew.
- name: nccl-timeout-raised
  <<: *nccl-timeout
  tags: []
  patterns: |
    NCCL operation timed out|NCCL communicator .* timed out|Error: NCCL timeout in
    WorkNCCL\(.*timed out in blocking wait|^RuntimeError: Operation timed out!
    \[TC\].* Operation timed out after \d+ ms|^RuntimeError: Work timed out during finalize
    DeepEP (?:error: CPU recv timeout|timeout check failed)|CollectiveTimeoutError: |NCCLHangError:\s
  matches: |
    [Rank 1] Work WorkNCCL(SeqNum=5, OpType=ALLREDUCE) timed out in blocking wait (NCCL_BLOCKING_WAIT=1).
    RuntimeError: DeepEP error: CPU recv timeout
    [E304 10:00:00.1 WorkNCCL.cpp:180] [TC][rank=1][name=0] Operation timed out after 600012 ms

- name: nccl-peer-gone
  code: network-failure
  weight: fatal
  fallout: true
  breadth: 1
  patterns: |
    Connection closed by remote peer (?P<peer>[\w.:-]+)
    remote process exited or there was a network error
    ^ncclRemoteError:\s
    NCCL communicator was aborted
    NCCL WARN .*(?:Connection reset by peer|Broken pipe)
  summary: NCCL lost its connection to another rank
  help: look for the rank that failed first
  matches: |
    socketProgress: Connection closed by remote peer qlora-worker-0<57557>
      what():  NCCL error: remote process exited or there was a network error, NCCL version 2.14.3
    RuntimeError: NCCL communicator was aborted on rank 2.
  ignores: |
    w-0:70:70 [0] NCCL INFO Connected all rings

- name: nccl-cannot-connect
  code: network-failure
  weight: fatal
  patterns: |
    (?:NCCL WARN|socket\w+:) .*[Cc]onnect to (?P<peer>[\w.:]+?)(?:%\w+)?<\d+> (?:failed|returned .*exceeded error retry count)
    socket(?:Poll|Start)Connect: .*(?:exceeded (?:timeouts|retries|error retry count)|failed|poll\(\) returned)
    NCCL WARN Call to connect (?:failed|timeout)
    nccl\w*Socket\w*Connect(?:: connect)? to (?P<peer2>[\w.:]+?)<\d+> (?:failed|returned .*exceeded)
    Connect: connect returned .*exceeded error retry count|SocketPollConnect to \S+ failed
    NCCL WARN .*Call to (?:recv from|send to) (?P<peer3>[\w.:]+?)<\d+> failed : (?:Connection timed out|No route)
  summary: NCCL cannot connect to another rank
  help: set NCCL_SOCKET_IFNAME to an interface that all the pods share, and allow all TCP ports between them
  figures: |
    to (?P<local>fe80:[\w:]+|169\.254\.[\d.]+|127\.[\d.]+|172\.17\.0\.1\b)
  advice: |
    NCCL chose {local}, which other pods cannot reach: set NCCL_SOCKET_IFNAME to the pod interface, usually eth0
    check that the pod at {peer} is alive and that all TCP ports to it are open; if that is not its pod IP, set NCCL_SOCKET_IFNAME
  matches: |
    m-0:70:171 [0] misc/socket.cc:484 NCCL WARN socketStartConnect: Connect to fe80::1:2%net1<45763> failed : Software caused connection abort
    socketStartConnect: Connect to 10.0.0.2<45763> failed : No route to host
    socketStartConnect: exceeded retries (20000)
    w-0:70:99 [0] NCCL WARN Net : Call to recv from 10.0.0.1<4417> failed : Connection timed out
  ignores: |
    w-0:70:70 [0] NCCL INFO Call to connect returned Connection refused, retrying

- name: nccl-connect-retry
  code: network-failure
  weight: waiting
  patterns: |
    NCCL (?:INFO|WARN) .*connect (?:to \S+ )?returned .*retrying
  summary: NCCL cannot connect to another rank, and keeps trying
  help: set NCCL_SOCKET_IFNAME to an interface that all the pods share
  matches: |
    w-0:70:70 [0] NCCL INFO Call to connect returned Connection refused, retrying
  ignores: |
    w-0:70:70 [0] NCCL INFO Connected all trees

- &nccl-no-interface
  name: nccl-no-interface
  code: network-failure
  weight: fatal
  retry: "no"
  patterns: |
    Bootstrap ?: no socket interface found
    NET/Socket ?: (?:no|No usable listening) interface found
    no device found .*verify NCCL_OOB_NET_IFNAME
  summary: NCCL finds no network interface that it may use
  help: make NCCL_SOCKET_IFNAME name an interface that `ip addr` lists in the pod, usually eth0, or leave it unset; a node's own names exist only on the host's network
  matches: |
    w-0:70:70 [0] bootstrap.cc:45 NCCL WARN Bootstrap : no socket interface found
  ignores: |
    w-0:70:70 [0] NCCL INFO NET/IB : No device found.
    w-0:70:70 [0] NCCL WARN NET/IB : No IP interface found.

# A dead adapter on one node reads the same as a wrong setting.
- name: nccl-no-network
  <<: *nccl-no-interface
  retry: once
  summary: NCCL cannot start the transport that it was told to use
  help: check that NCCL_NET names a plugin in the image, and that the pod has working RDMA devices on that node
  patterns: |
    Error: network \w+ not found|Failed to initialize any NET plugin
  matches: |
    w-0:70:70 [0] NCCL WARN Failed to initialize any NET plugin

- &nccl-out-of-shm
  name: nccl-out-of-shm
  code: shm-too-small
  weight: fatal
  breadth: -1
  patterns: |
    (?:Error while creating shared memory segment|failed to extend /dev/shm/nccl|failed to create shared memory file).*No space left
    NCCL WARN Call to posix_fallocate failed ?: No space left
  summary: NCCL ran out of shared memory
  help: mount an emptyDir with medium Memory at /dev/shm
  figures: |
    (?:size|to) (?P<asked>\d+)
  advice: |
    /dev/shm had no room for {asked} bytes more: mount an emptyDir with medium Memory at /dev/shm, or raise the sizeLimit of the one that is there
  matches: |
    Error while creating shared memory segment /dev/shm/nccl-AbCdEf (size 9637888), error: No space left on device (28)
    w-0:70:99 [0] include/shm.h:28 NCCL WARN Call to posix_fallocate failed : No space left on device
  ignores: |
    w-0:70:99 [0] NCCL INFO Channel 00 : 0[0] -> 1[1] via SHM/direct/direct

# Older versions give no errno.
- name: nccl-shm-not-made
  <<: *nccl-out-of-shm
  retry: once
  summary: NCCL could not make a segment of shared memory, most often for lack of room
  patterns: |
    Error while creating shared memory segment \S* \(size \d+\)$|failed to extend /dev/shm/nccl\S*(?: to \d+ bytes)?$
  advice: ""
  matches: |
    w-0:70:99 [0] include/shm.h:48 NCCL WARN Error while creating shared memory segment nccl-shm-recv-1a2b (size 9637888)
    Error: failed to extend /dev/shm/nccl-AbCdEf to 9637892 bytes

- name: nccl-shm-failed
  code: network-failure
  weight: fatal
  patterns: |
    Error while (?:creating|attaching to) shared memory segment|failed to extend /dev/shm/nccl|Error: failed to create shared memory file
  summary: NCCL cannot use the shared memory between two ranks of one node
  help: look for a rank that died first. If the segment's size is 0 or its name is garbled, set NCCL_CUMEM_HOST_ENABLE=0 in every rank; ranks in different pods that take themselves for one host need one /dev/shm, or NCCL_SHM_DISABLE=1
  matches: |
    w-0:70:99 [0] NCCL WARN Error while attaching to shared memory segment /dev/shm/nccl-AbCdEf (size 9637888), error: No such file or directory (2)
    Error while attaching to shared memory segment /dev/shm/nccl-AbCdEf (size 9637888)
    Error while creating shared memory segment /dev/shm/nccl-AbCdEf (size 9637888), error: Too many open files (24)
  ignores: |
    w-0:70:99 [0] NCCL INFO Allocated 9637892 bytes of shared memory in /dev/shm/nccl-AbCdEf

# NCCL says this after any CUDA error. With NCCL_DEBUG=WARN, the line before it says which.
- name: nccl-allocation-failed
  code: cuda-error
  weight: fatal
  breadth: 1
  patterns: |
    Failed to CUDA (?:host )?(?:c|m)?alloc
  summary: a CUDA call failed as NCCL set up its buffers
  help: "NCCL could not allocate its buffers, most often because the GPU is full (NCCL_DEBUG=WARN shows the CUDA error): see in nvidia-smi who holds it, and leave a few GiB outside PyTorch's cache and any inference engine's share"
  matches: |
    w-0:70:99 [0] include/alloc.h:493 NCCL WARN Failed to CUDA calloc 10485760 bytes
    Failed to CUDA host alloc 2147483648 bytes
  ignores: |
    w-0:70:99 [0] NCCL INFO Cuda Host Alloc Size 4 pointer 0x7f00

- name: nccl-duplicate-gpu
  code: slots-exceed-resources
  weight: fatal
  patterns: |
    Duplicate GPU detected ?: rank (?P<holder>\d+) and rank (?P<sharer>\d+) both on CUDA device
    Multiple Ranks are using the same GPU
  summary: two ranks were given the same GPU
  help: start no more ranks in a pod than it has GPUs, and select each one's device by its local rank
  advice: |
    ranks {holder} and {sharer} took one GPU: select each rank's device by its local rank before the first collective, and start no more ranks in a pod than it has GPUs. If one is an inference server's, give it and the trainer different GPUs (CUDA_VISIBLE_DEVICES)
  matches: |
    Duplicate GPU detected : rank 0 and rank 1 both on CUDA device 1000
  ignores: |
    2 GPUs detected

- name: nccl-rank-count
  code: world-size-mismatch
  weight: fatal
  patterns: |
    Bootstrap Root ?: (?:mismatch in (?:rank count|info from procs)|rank \d+ of \d+ ranks has already checked in)
  summary: the ranks disagree about how many they are
  help: give every pod the same world size and a rank of its own
  matches: |
    m-0:70:99 [0] bootstrap.cc:130 NCCL WARN Bootstrap Root : mismatch in rank count from procs 8 : 16
  ignores: |
    m-0:70:70 [0] NCCL INFO Bootstrap : Using eth0:10.0.1.11<0>

- name: nccl-cuda-call
  code: cuda-error
  weight: fatal
  fallout: true
  breadth: 2
  patterns: |
    (?:NCCL|Nccl)(?: [Ee]rror| failure|: | operation ).*unhandled cuda error
    ^ncclUnhandledCudaError:\s
    nccl\w+ failed: unhandled cuda error
  summary: a CUDA call failed inside NCCL
  help: NCCL_DEBUG=WARN shows which CUDA call failed. The usual causes are a GPU with no free memory, a driver older than the CUDA that NCCL was built for, and a path between GPUs that does not work (try NCCL_NVLS_ENABLE=0, then NCCL_P2P_DISABLE=1)
  matches: |
    torch.distributed.DistBackendError: NCCL error in: ProcessGroupNCCL.cpp:1691, unhandled cuda error (run with NCCL_DEBUG=INFO for details), NCCL version 2.19.3
    RuntimeError: NCCL Error 1: unhandled cuda error (run with NCCL_DEBUG=INFO for details)
    OSError: (External)  Nccl error, unhandled cuda error  (at collective_helper.cc:100)
  ignores: |
    NCCL version 2.19.3+cuda12.3

- name: nccl-error
  code: network-failure
  weight: fatal
  fallout: true
  breadth: 3
  patterns: |
    NCCL [Ee]rror(?: in| \d+)?:\s
    ^nccl(?:System|Internal)Error: |^ncclInvalid(?:Usage|Argument):\s
    nccl\w+(?:\(.*\))? failed: (?:unhandled system|internal error|invalid usage|remote)
    (?:NCCL|Nccl|RCCL)(?: error| failure|: | operation ).*(?:unhandled system error|internal error|invalid usage|remote process exited)
    ^(?:[\w.]+\.)?DistBackendError: .*NCCL
  summary: NCCL failed
  help: look for a rank that failed first; with none, set NCCL_DEBUG=WARN, which prints NCCL's reason
  matches: |
    torch.distributed.DistBackendError: NCCL error in: NCCLUtils.hpp:317, unhandled system error (run with NCCL_DEBUG=INFO for details), NCCL version 2.21.5
    ncclSystemError: System call (e.g. socket, malloc) or external library call failed or device error.
    tensorflow.python.framework.errors_impl.UnknownError: ncclCommInitRank failed: unhandled system error
    OSError: (External)  Nccl error, unhandled system error  (at collective_helper.cc:100)
    Test NCCL failure common.cu:958 'unhandled system error (run with NCCL_DEBUG=INFO for details)'
    tensorflow.python.framework.errors_impl.InternalError: NCCL: unhandled system error. Set NCCL_DEBUG=WARN for detail.
  ignores: |
    NCCL_ASYNC_ERROR_HANDLING: 1

- name: nccl-teardown
  tags: [runtime]
  weight: warning
  patterns: |
    Some NCCL operations have failed or timed out
    To avoid data inconsistency, we are taking the entire process down
    (?:Exception \(either an error or timeout\)|failure) detected by watchdog at work
  summary: PyTorch ends a rank after a failed collective
  matches: |
    [E ProcessGroupNCCL.cpp:495] To avoid data inconsistency, we are taking the entire process down.
  ignores: |
    [W ProcessGroupNCCL.cpp:1250] Warning: WARNING: process group has NOT been destroyed before we destruct ProcessGroupNCCL.
