# PyTorch from 1.x on: c10d and its stores, torchrun, Gloo and data loaders.

- name: store-port-taken
  code: port-in-use
  weight: fatal
  breadth: -1
  patterns: |
    server socket has failed to listen on any local network address\..*(?:port: (?P<port>\d+).*EADDRINUSE|:(?P<port2>\d+) \(errno: 98)
    ^(?:RuntimeError|OSError|socket\.error): (?:\[Errno 98\] )?Address already in use
  summary: the rendezvous port is already taken
  help: choose another port; on the host network, two jobs on one node need different ports
  matches: |
    torch.distributed.DistNetworkError: The server socket has failed to listen on any local network address. port: 23456, useIpv6: false, code: -98, name: EADDRINUSE, message: address already in use
    RuntimeError: The server socket has failed to listen on any local network address. The server socket has failed to bind to [::]:29500 (errno: 98 - Address already in use).
    RuntimeError: Address already in use
  ignores: |
    [W socket.cpp:464] [c10d] The server socket has failed to bind to [::]:29500 (errno: 98 - Address already in use).

- name: store-bind-warning
  code: port-in-use
  weight: warning
  patterns: |
    \[c10d\] The server socket has failed to (?:bind to|listen on) \S*:(?P<port>\d+) \(errno: 98
  summary: a process found the rendezvous port taken, which is normal where another on its node serves it
  matches: |
    [W socket.cpp:464] [c10d] The server socket has failed to bind to [::]:29500 (errno: 98 - Address already in use).
  ignores: |
    [W socket.cpp:426] [c10d] The server socket cannot be initialized on [::]:29500 (errno: 97 - Address family not supported by protocol).

- name: store-name-retry
  code: peer-dns-failure
  weight: waiting
  patterns: |
    \[c10d\] The (?:IPv[46] )?network addresses of \((?P<peer>[^,]+), (?P<port>\d+)\) cannot be retrieved
  summary: a rank cannot resolve the master's host name, and keeps trying
  help: check that the master is running, and that a headless Service of that name selects it
  matches: |
    [W socket.cpp:558] [c10d] The IPv6 network addresses of (mnist-0.mnist, 3389) cannot be retrieved (gai error: -2 - Name or service not known).
  ignores: |
    [W socket.cpp:200] [c10d] The hostname of the client socket cannot be retrieved. err=-3

- name: store-unknown-host
  code: peer-dns-failure
  weight: fatal
  patterns: |
    host not found: (?:Name or service not known|Temporary failure|No address)
    ^socket\.gaierror: \[Errno -\d\]
    Unable to find address for: (?P<peer>[\w.-]+\d[\w.-]*-\d+\S*)
  summary: a rank cannot resolve a peer's host name
  help: check that the peer is running, and that a headless Service gives it that name
  matches: |
    ValueError: host not found: Name or service not known
    socket.gaierror: [Errno -2] Name or service not known
  ignores: |
    [W ProcessGroupGloo.cpp:724] Warning: Unable to resolve hostname to a (local) address. Using the loopback address as fallback.

- name: store-connect-retry
  code: rendezvous-failure
  weight: waiting
  patterns: |
    \[c10d\] The client socket has failed to connect to \[?(?:::ffff:)?(?P<peer>[\w.:-]+?)\]?:(?P<port>\d+) \(errno: (?:99|1\d\d)
    TCP client failed to connect/validate to host (?P<peer2>[\w.-]+):(?P<port2>\d+) - retrying
    \[c10d(?: - \w+)?\] The server socket on \S+ is not yet listening
  summary: a rank cannot reach the master's store, and keeps trying
  help: check that the master is running, and that MASTER_ADDR and MASTER_PORT lead to it
  matches: |
    [W socket.cpp:601] [c10d] The client socket has failed to connect to [localhost]:23456 (errno: 99 - Cannot assign requested address).
    [W1225 05:39:30.807291359 socket.cpp:764] [c10d] The client socket has failed to connect to [::ffff:10.244.0.78]:23456 (errno: 113 - No route to host).
    [W1225 05:54:23.926032969 TCPStore.cpp:340] [c10d] TCP client failed to connect/validate to host localhost:23456 - retrying (try=0, timeout=900000ms, delay=59665ms): The client socket has timed out after 900000ms while trying to connect to (localhost, 23456).
  ignores: |
    [W socket.cpp:601] [c10d] The client socket cannot be initialized to connect to [m-0]:23456 (errno: 97 - Address family not supported by protocol).

- name: store-connect-timeout
  code: rendezvous-failure
  weight: fatal
  breadth: 1
  patterns: |
    client socket has timed out after \w+ while trying to connect to \((?P<peer>[^,]+), (?P<port>\d+)\)
    client socket has failed to connect to any network address of \((?P<peer2>[^,]+), (?P<port2>\d+)\)
    ^RuntimeError: connect\(\) timed out
  summary: a rank gave up on reaching the master's store
  help: check that the master is running, that MASTER_ADDR and MASTER_PORT lead to it, and that nothing blocks the port
  matches: |
    torch.distributed.DistNetworkError: The client socket has timed out after 900000ms while trying to connect to (localhost, 23456).
    TimeoutError: The client socket has timed out after 900s while trying to connect to (m-0, 29500).
    RuntimeError: connect() timed out. Original timeout was 1800000 ms.
  ignores: |
    [I socket.cpp:297] [c10d - debug] The client socket will attempt to connect to an IPv6 address of (m-0, 29500).

- name: store-clients-missing
  code: rendezvous-failure
  weight: fatal
  patterns: |
    Timed out after \d+ seconds waiting for clients\. (?P<joined>\d+)/(?P<world_size>\d+) clients joined
    Timed out initializing process group in store based barrier.*world_size=(?P<world_size2>\d+), (?:worker_count|num_workers_joined)=(?P<joined2>\d+)
  summary: the process group gave up waiting for some of its members
  help: compare the world size with the processes that the job starts, and read the logs of those that did not join
  matches: |
    torch.distributed.DistStoreError: Timed out after 901 seconds waiting for clients. 2/3 clients joined.
    RuntimeError: Timed out initializing process group in store based barrier on rank: 0, for key: store_based_barrier_key:1 (world_size=8, worker_count=7, timeout=0:30:00)
  ignores: |
    Rank 0: Completed store-based barrier for key:store_based_barrier_key:1 with 8 nodes.

- name: store-barrier-wait
  code: rendezvous-failure
  weight: waiting
  patterns: |
    Waiting in store based barrier to initialize process group.*world_size=(?P<world_size>\d+), (?:worker_count|num_workers_joined)=(?P<joined>\d+)
  summary: the process group still waits for some of its members
  help: compare the world size with the processes that the job starts, and read the logs of those that did not join
  matches: |
    INFO:root:Waiting in store based barrier to initialize process group for rank: 1, key: store_based_barrier_key:1 (world_size=8, worker_count=7, timeout=0:30:00)
  ignores: |
    INFO:root:Added key: store_based_barrier_key:1 to store for rank: 1

- name: store-wait-timeout
  code: rendezvous-failure
  weight: fatal
  fallout: true
  patterns: |
    wait timeout after \d+ms, keys:\s
    (?:RuntimeError|DistStoreError|DistNetworkError): Socket Timeout
    is setting up NCCL communicator and retrieving ncclUniqueId from \[(?P<peer_rank>\d+)\]
    Timed out waiting on barrier on rank
  summary: a rank waited in vain for another to reach the store
  help: look for the rank that failed or fell behind before this
  matches: |
    torch.distributed.DistStoreError: wait timeout after 600000ms, keys: /default_pg/0//cpu//0/2
    RuntimeError: Socket Timeout
    RuntimeError: [3] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d key-value store by key '0', but store->get('0') got error: Connection reset by peer
  ignores: |
    socket timeout: 1800

- name: store-lost
  code: rendezvous-failure
  weight: fatal
  fallout: true
  patterns: |
    DistNetworkError: (?:[Ff]ailed to recv|Connection reset|Broken pipe|Connection was likely closed)
    ^RuntimeError: (?:Connection reset by peer|Broken pipe)$
    RendezvousConnectionError:\s
  summary: a rank lost its connection to the master's store
  help: find out why the master ended
  matches: |
    torch.distributed.DistNetworkError: Failed to recv, got 0 bytes. Connection was likely closed. Did the remote server shutdown or crash?
    torch.distributed.elastic.rendezvous.api.RendezvousConnectionError: The connection to the C10d store has failed. See inner exception for details.
  ignores: |
    ConnectionResetError: [Errno 104] Connection reset by peer

- name: store-failed
  code: rendezvous-failure
  weight: fatal
  breadth: 3
  patterns: |
    ^(?:[\w.]+\.)?Dist(?:Network|Store)Error:\s
    Error: The server socket has failed to listen on any local network address
    ^RuntimeError: (?:Connection (?:refused|timed out)$|No route to host$|Stop_waiting response is expected)
  summary: a rank cannot reach or serve the process group's store
  help: check that the master is running, that MASTER_ADDR and MASTER_PORT lead to it, and that nothing blocks the port
  matches: |
    torch.distributed.DistNetworkError: Connection timed out
    RuntimeError: Connection refused
  ignores: |
    ConnectionRefusedError: [Errno 111] Connection refused

- name: store-trouble
  code: rendezvous-failure
  weight: warning
  patterns: |
    \[c10d\] (?:recvValue\w*|sendBytes|recvVector) failed on SocketImpl
    \[c10d\] waitForInput: .*(?:timed out|likely a timeout)
    has failed to (?:send a keep-alive heartbeat to|shutdown) the rendezvous
    Failed to check the "should dump" flag on TCPStore
  summary: a call to the master's store failed
  matches: |
    [W1225 05:38:16.017831465 TCPStore.cpp:125] [c10d] recvValue failed on SocketImpl(fd=3, addr=[w-0]:53188, remote=[m-0]:23456): Connection reset by peer
  ignores: |
    The node 'w-0_1_0' has sent a keep-alive heartbeat to the rendezvous 'none'.

- name: rendezvous-timeout
  code: rendezvous-failure
  weight: fatal
  patterns: |
    ^(?:[\w.]+\.)?Rendezvous(?:Timeout|State)(?:Error|Exception)
    ^(?:[\w.]+\.)?Etcd(?:ConnectionFailed|Exception|KeyNotFound)
  summary: too few nodes joined the rendezvous in time
  help: compare --nnodes with the job's pods, and give them all the same endpoint and id
  matches: |
    torch.distributed.elastic.rendezvous.api.RendezvousTimeoutError
    etcd.EtcdConnectionFailed: Connection to etcd failed due to MaxRetryError
  ignores: |
    rdzv_configs     : {'timeout': 900}

- name: rendezvous-closed
  code: rendezvous-failure
  weight: fatal
  patterns: |
    ^(?:[\w.]+\.)?RendezvousClosed(?:Error|Exception)
  summary: the rendezvous was closed before this node joined
  help: use a new rendezvous id for each run, and look for a node that ended the run earlier
  matches: |
    torch.distributed.elastic.rendezvous.api.RendezvousClosedError
  ignores: |
    The node 'w-0_1_0' has closed the rendezvous 'job'.

- name: rendezvous-wait
  code: rendezvous-failure
  weight: waiting
  patterns: |
    \[\w+\] Rendezvous'ing worker group
    attempts to join the next round of the rendezvous
    Attempting to join next rendezvous
  summary: torchrun waits for the other nodes
  help: compare --nnodes with the job's pods, and give them all the same endpoint and id
  matches: |
    INFO:torch.distributed.elastic.agent.server.api:[default] Rendezvous'ing worker group
  ignores: |
    INFO:torch.distributed.elastic.agent.server.api:[default] Rendezvous complete for workers. Result:

- name: rendezvous-variable-missing
  code: bad-launch-command
  weight: fatal
  patterns: |
    environment variable (?:RANK|WORLD_SIZE|MASTER_ADDR|MASTER_PORT) expected, but not set
    ^KeyError: '(?:LOCAL_RANK|RANK|WORLD_SIZE|MASTER_ADDR|MASTER_PORT)'
    : error: unrecognized arguments: --local[-_]rank
    Unsupported nproc_per_node value
    is not in "MIN:MAX" format
    The (?:port number|hostname) of the rendezvous endpoint '.*' must be
  summary: the program and its launcher disagree on how a rank is told its place
  help: start the program with torchrun, and read LOCAL_RANK from the environment
  matches: |
    ValueError: Error initializing torch.distributed using env:// rendezvous: environment variable RANK expected, but not set
    KeyError: 'LOCAL_RANK'
    train.py: error: unrecognized arguments: --local-rank=0
  ignores: |
    KeyError: 'labels'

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
  summary: the program expects another number of ranks than was started
  help: make the program's parallel sizes agree with pods times processes
  matches: |
    AssertionError: world size (12) is not divisible by tensor parallel size (8)
    RuntimeError: world_size (12) is not divisible by 8
    AssertionError: Invalid parallel dims: dp_replicate(1) * dp_shard(8) * cp(1) * tp(2) * pp(1) != WORLD_SIZE(8)
  ignores: |
    using world size: 16, data-parallel size: 2

- name: torchrun-rank-signalled
  code: process-crashed
  weight: fatal
  patterns: |
    failed \(exitcode: (?P<exit_code>-(?P<signal>[4789]|11))\) local_rank: (?P<local_rank>\d+)
    [Pp]rocess (?P<local_rank2>\d+) terminated with signal SIG(?:KILL|SEGV|BUS|ILL|FPE)
    \] exits with return code = (?P<exit_code2>-(?P<signal2>[4789]|11))$
  summary: a rank was ended by a signal
  help: signal 9 is usually the kernel's out-of-memory killer, and 7 a full /dev/shm; for 11, run with PYTHONFAULTHANDLER=1
  matches: |
    E1225 05:44:23.827000 1 torch/distributed/elastic/multiprocessing/api.py:1002] failed (exitcode: -9) local_rank: 0 (pid: 8) of binary: /usr/bin/python3
    torch.multiprocessing.spawn.ProcessExitedException: process 1 terminated with signal SIGSEGV
    [2025-03-04 10:00:39,131] [ERROR] [launch.py:321:sigkill_handler] ['python', 'train.py'] exits with return code = -9
  ignores: |
    ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: 1) local_rank: 0 (pid: 70) of binary: /usr/bin/python

- name: torchrun-rank-aborted
  code: process-crashed
  weight: fatal
  fallout: true
  patterns: |
    failed \(exitcode: (?P<exit_code>-(?P<signal>\d+))\) local_rank: (?P<local_rank>\d+)
    [Pp]rocess (?P<local_rank2>\d+) terminated with signal SIG
  summary: a rank aborted or was told to stop
  help: 'read that rank''s last lines: the NCCL watchdog aborts a rank after another has failed'
  matches: |
    E0304 10:20:04.414000 1 torch/distributed/elastic/multiprocessing/api.py:833] failed (exitcode: -6) local_rank: 0 (pid: 70) of binary: /usr/bin/python
  ignores: |
    W0304 10:20:04.064000 1 torch/distributed/elastic/multiprocessing/api.py:858] Sending process 71 closing signal SIGTERM

- name: torchrun-rank-failed
  code: unknown-failure
  weight: fatal
  fallout: true
  patterns: |
    failed \(exitcode: (?P<exit_code>\d+)\) local_rank: (?P<local_rank>\d+)
    ^(?:[\w.]+\.)?(?:ChildFailedError|ProcessRaisedException|ProcessExitedException)
    \] exits with return code = (?P<exit_code2>-?\d+)
    CalledProcessError: Command '\['\S*(?:python[\d.]*|torchrun|deepspeed|mpirun)', .*(?:returned non-zero|died with)
    Child process with PID \d+ terminated with code (?P<exit_code3>-?\d+)
  summary: a rank exited with an error, and its launcher ended the others
  help: 'read the earliest traceback of all the pods: each launcher names only its own first failure'
  matches: |
    ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: 1) local_rank: 0 (pid: 70) of binary: /usr/bin/python
    torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
    subprocess.CalledProcessError: Command '['/usr/bin/python3', '-u', 'train.py']' returned non-zero exit status 1.
  ignores: |
    Root Cause (first observed failure):

- name: torchrun-told-to-stop
  code: unknown-failure
  weight: fatal
  fallout: true
  patterns: |
    SignalException: Process \d+ got signal: (?P<signal>\d+)
    ^KeyboardInterrupt$
    DataLoader worker \(pid \d+\) is killed by signal: Terminated
  summary: the process was told to stop from outside
  help: check the pod's Events for an eviction, a preemption or a deletion
  matches: |
    torch.distributed.elastic.multiprocessing.api.SignalException: Process 1 got signal: 15
  ignores: |
    Received 15 death signal, shutting down workers

- name: torchrun-restarts-workers
  weight: warning
  patterns: |
    Worker group \w+\. \d+/\d+ attempts left; will restart worker group
    Detected \d+ new nodes from group_rank=\d+; will restart worker group
  summary: torchrun restarts its ranks
  matches: |
    INFO:torch.distributed.elastic.agent.server.api:[default] Worker group FAILED. 100/100 attempts left; will restart worker group
  ignores: |
    INFO:torch.distributed.elastic.agent.server.api:[default] Stopping worker group

- name: torchrun-exit-barrier
  weight: warning
  breadth: -1
  patterns: |
    Error waiting on exit barrier
  summary: a node finished long before the others
  matches: |
    ERROR:torch.distributed.elastic.agent.server.api:Error waiting on exit barrier. Elapsed: 300.1 seconds
  ignores: |
    Done waiting for other agents. Elapsed: 0.1 seconds

- name: gloo-loopback
  code: network-failure
  weight: fatal
  retry: "no"
  breadth: -1
  patterns: |
    gloo.*(?:connect \[127\.[\d.]+\]:\d+: Connection refused|Connection refused, remote=\[127\.)
    gloo.*Unable to find (?:address|interface) for
  summary: Gloo chose an interface that the other pods cannot reach
  help: set GLOO_SOCKET_IFNAME to the pod interface, usually eth0
  matches: |
    RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:761] connect [127.0.1.1]:60817: Connection refused
    RuntimeError: [enforce fail at /pytorch/third_party/gloo/gloo/transport/tcp/device.cc:83] ifa != nullptr. Unable to find address for: ib0
  ignores: |
    [Gloo] Rank 0 is connected to 1 peer ranks. Expected number of connected peer ranks is : 1

- name: gloo-connect-failed
  code: network-failure
  weight: fatal
  breadth: 1
  patterns: |
    gloo.*[Cc]onnect (?:timeout )?\[(?P<peer>[\w.:]+)\]:\d+
    Gloo connectFullMesh failed
    gloo.*(?:Connect timeout|timed out connecting)
  summary: Gloo cannot connect the ranks to each other
  help: set GLOO_SOCKET_IFNAME to the pod interface, and allow all TCP ports between the job's pods
  matches: |
    RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:799] connect [10.0.1.4]:5211: No route to host
    RuntimeError: Gloo connectFullMesh failed with [../third_party/gloo/gloo/transport/tcp/pair.cc:144] no error
  ignores: |
    Using distributed PyTorch with gloo backend

- name: gloo-peer-gone
  code: network-failure
  weight: fatal
  fallout: true
  patterns: |
    Connection closed by peer \[(?P<peer>[\w.:]+)\]:\d+
    gloo.*(?:Read error|writev?) \[(?P<peer2>[\w.:]+)\]:\d+
    gloo.*Socket (?:unexpectedly )?closed
  summary: a rank lost its connection to another
  help: 'look at the peer that it names: that one failed first'
  matches: |
    RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:598] Connection closed by peer [10.0.1.13]:21446
    RuntimeError: [gloo/transport/tcp/pair.cc:566] Read error [10.244.3.12]:63386: Connection reset by peer
  ignores: |
    Connection closed by 10.0.1.13 port 21446 [preauth]

- name: gloo-timeout
  code: collective-timeout
  weight: fatal
  fallout: true
  patterns: |
    Timed out waiting \d+ms for (?:send|recv) operation to complete
    gloo.*(?:Read|Write) timeout \[(?P<peer>[\w.:]+)\]
    Ranks? (?P<peer_rank>\d+(?:, \d+)*) failed to pass monitoredBarrier
    Application timeout caused pair closure
  summary: a collective timed out
  help: 'look for the rank that did not time out: it had stopped, or was doing something else'
  matches: |
    RuntimeError: [../third_party/gloo/gloo/transport/tcp/unbound_buffer.cc:133] Timed out waiting 1800000ms for send operation to complete
    RuntimeError: [Rank 0]: Ranks 1, 3 failed to pass monitoredBarrier in 30000 ms
  ignores: |
    timeout=1800000ms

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
    Unexpected bus error encountered in worker
    DataLoader worker \(pid \d+\) is killed by signal: Bus error
    unable to (?:write to file|allocate shared memory\(shm\) for file|open shared memory object) </torch_.*(?:>$|No space|Resource temporarily|Success)
    No space left on device: '/dev/shm
  summary: the data loader ran out of shared memory
  help: mount an emptyDir with medium Memory at /dev/shm, or use fewer loader workers
  matches: |
    ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).
    RuntimeError: DataLoader worker (pid 11011) is killed by signal: Bus error. It is possible that dataloader's workers are out of shared memory.
    RuntimeError: unable to write to file </torch_18_3_0>: No space left on device (28)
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
  summary: a data loader's worker died
  help: read the error before this one; check host memory and /dev/shm
  matches: |
    RuntimeError: DataLoader worker (pid(s) 11011) exited unexpectedly
  ignores: |
    DataLoader workers: 8
