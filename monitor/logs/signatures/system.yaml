# The shell, the C library and the kernel.

- name: missing-script
  code: bad-launch-command
  weight: fatal
  breadth: 1
  patterns: |
    ^\S*python[\d.]*: can't open file 
    ^exec \S+: (?:no such file or directory|exec format error|permission denied)
    exec user process caused:? "?(?:no such file|exec format|permission denied)
    ^\S*sh: (?:line \d+: |\d+: )?(?:exec: )?\S*(?:mpirun|mpiexec|horovodrun|torchrun|deepspeed|accelerate|python[\d.]*|\.sh|\.py): (?:(?:command )?not found|No such file|Permission denied)
    ^\S*sh: (?:-c: )?(?:line \d+: |\d+: )(?:[Ss]yntax error|unexpected EOF)
    ^\[FATAL tini \(\d+\)\] exec \S+ failed
    ^\S*sh: .*(?:bad interpreter: |cannot execute binary file|cannot execute: required file not found)
    ^\S*sh: (?:\d+: (?:Can't|cannot) open \S+\.sh|\S+: invalid option$|(?:python|torchrun|mpirun|deepspeed)\S* .*: No such file)
  summary: the container's command cannot be run
  help: check the command's path, its working directory and the image's architecture
  figures: |
    can't open file '(?:(?P<unreadable>[^']+)': \[Errno 13|(?P<path>[^']+)')
    (?P<script>[\w./-]+): \S+(?:\^M|\\r): bad interpreter
    (?P<headless>[\w./-]+): (?:\S+: bad interpreter|cannot execute: required file)|^exec (?P<entry>\S+): no such file
    sh: (?P<whole>(?:python|torchrun|mpirun|deepspeed)\S* [^:]*): No such file
    (?P<syntax>[Ss]yntax error|unexpected EOF)
    \d: (?P<bare>[\w.-]+): Permission denied
    (?P<program>[\w./-]+): (?:(?:command )?not found|No such file)
    (?P<foreign>[\w./-]+): (?:exec format error|cannot execute binary file)
    (?P<locked>[\w./-]+): [Pp]ermission denied
  advice: |
    the pod's user may not read {unreadable}: check its mode and its folders' against runAsUser
    {script} has Windows line ends: convert them to LF
    the interpreter in the #! line of {headless} is not in the image, or that line has a Windows line end: correct it
    {entry} is missing, or the interpreter in its #! line is, or that line has a Windows line end: check them in the image
    the shell takes "{whole}" for one file's name: add -c if it is the shell's argument, or take off the quotes around it
    the shell cannot parse the command ({syntax}): check its quotes and brackets as YAML passes them on, and run it with bash if it uses more than sh has
    the pod's user is refused {bare} in the working directory, most likely as the script writes it: set workingDir to a writable place such as an emptyDir, or run as the user that owns that folder
    there is no {path} in the container: correct the path or workingDir, or put the file in the image or a volume
    {foreign} is built for another CPU architecture, or is a script without a #! line: use an image for the node's architecture, or add the line
    the pod's user is refused {locked}: if the command runs it, make it executable or start it through its interpreter; if it writes it, use a folder that this user may write to
    the shell cannot find {program}: install it in the image, or give its full path
  matches: |
    python: can't open file '/app/train.py': [Errno 2] No such file or directory
    exec /usr/bin/python: exec format error
    /bin/bash: line 1: torchrun: command not found
    bash: -c: line 1: syntax error near unexpected token `('
    /bin/bash: ./run.sh: /bin/bash^M: bad interpreter: No such file or directory
    /bin/sh: 0: Can't open train.sh
    /bin/bash: python train.py: No such file or directory
  ignores: |
    bash: line 1: nvidia-smi: command not found

- name: missing-command
  code: bad-launch-command
  weight: warning
  breadth: 2
  patterns: |
    ^\S*sh: (?:line \d+: |\d+: )?\S+: (?:command )?not found$
  summary: the shell could not find a command
  matches: |
    bash: line 3: --epochs: command not found
  ignores: |
    checkpoint: not found

# The abort that follows is the error.
- name: heap-corrupted
  weight: warning
  breadth: 2
  patterns: |
    ^(?:free|realloc|malloc_consolidate)\(\): [a-z]
  summary: the C library found the heap corrupted
  matches: |
    free(): corrupted unsorted chunks
    realloc(): invalid next size
  ignores: |
    calling free(): done

- &host-out-of-memory
  name: host-out-of-memory
  code: host-oom
  weight: fatal
  breadth: 1
  patterns: |
    ^(?:[\w.]+\._Array)?MemoryError\b
    DefaultCPUAllocator: (?:can't allocate|not enough) memory
    (?:what\(\): +|instance of '|Error: )std::bad_alloc
    (?:Memory cgroup out|Out) of memory: Kill(?:ed)? process|Detected \d+ oom[-_]kill event
    ^pyarrow\.lib\.ArrowMemoryError|^memory allocation of \d+ bytes failed
  summary: host memory ran out
  help: raise the pod's memory limit, or hold less data in memory
  figures: |
    (?:allocate|allocation of|of size) (?P<asked>[\d.]+ ?(?:[KMGT]iB|bytes))
  advice: |
    an allocation of {asked} failed: raise the pod's memory limit, or hold less data in memory
  matches: |
    MemoryError
    RuntimeError: [enforce fail at alloc_cpu.cpp:75] err == 0. DefaultCPUAllocator: can't allocate memory: you tried to allocate 68719476736 bytes.
    terminate called after throwing an instance of 'std::bad_alloc'
    pyarrow.lib.ArrowMemoryError: realloc of size 2147483648 failed
  ignores: |
    W cpu_allocator_impl.cc:82] Allocation of 188160000 exceeds 10% of free system memory.

- name: allocation-refused
  <<: *host-out-of-memory
  retry: once
  breadth: 2
  summary: the kernel refused memory, or one more mapping of it
  help: check the pod's memory limit; if that has room, the node's vm.max_map_count and the memlock limit
  patterns: |
    Error: .*Cannot allocate memory
  advice: ""
  matches: |
    OSError: [Errno 12] Cannot allocate memory
    RuntimeError: unable to mmap 64 bytes from file </torch_18_3_0>: Cannot allocate memory (12)

- name: tensor-out-of-host-memory
  code: host-oom
  weight: fatal
  breadth: -2
  patterns: |
    OOM when allocating tensor.* by allocator (?:mkl)?cpu
  summary: host memory ran out
  help: raise the pod's memory limit, or make the tensor smaller
  matches: |
    ResourceExhaustedError: OOM when allocating tensor with shape[9,9] and type float on /job:ps/replica:0/task:0/device:CPU:0 by allocator cpu
  ignores: |
    OOM when allocating tensor with shape[9,9] and type float on /device:GPU:0 by allocator GPU_0_bfc

- name: process-killed
  code: process-crashed
  weight: fatal
  patterns: |
    ^Killed$
    : line \d+: +\d+ Killed\b
  summary: a process was killed
  help: 'this is usually the kernel''s out-of-memory killer: check the pod''s memory limit'
  matches: |
    Killed
    run.sh: line 4:    17 Killed                  python train.py
  ignores: |
    Killed 3 stale workers

- name: process-crashed
  code: process-crashed
  weight: fatal
  breadth: 1
  patterns: |
    (?:^|: line \d+: +\d+ )(?:Segmentation fault|Bus error|Illegal instruction|Floating point exception)(?: +\(core dumped\)|$|  )
    Fatal Python error: (?:Segmentation fault|Bus error|Illegal instruction|Floating)
    ^(?:double free or corruption|free\(\): invalid|corrupted (?:size|double-linked)|munmap_chunk\(\): invalid|malloc\(\): \w)
    \*\*\* (?:stack smashing detected|SIG(?:SEGV|BUS|ILL|FPE) (?:received|\(@))
    Unexpected segmentation fault encountered in worker
    ^[!*=#\[ ]*(?:Segfault|Segmentation [Ff]ault|SIGSEGV) (?:encountered|detected|occurred|received|caught)[]!*=#. ]*$
    ^Caught signal \d+ \((?:Segmentation fault|Bus error|Illegal)|^forrtl: severe \(\d+\): SIG|PETSC ERROR: Caught signal number (?:[478]|11)\b
    Fatal Python error: \w+_dealloc|^srun: error: \S+ tasks? [\d,-]+: (?:Segmentation fault|Bus error|Illegal)
  summary: a process crashed in native code
  help: run with PYTHONFAULTHANDLER=1 to see where, and check that the native libraries were built for each other
  figures: |
    Fatal Python error: (?P<fault>Segmentation fault|Bus error|Illegal instruction)
  advice: |
    Python printed each thread's stack after "{fault}" in the pod's log: find the native call under 'Current thread', and try another version of that library, or other options for that call
  matches: |
    Segmentation fault (core dumped)
    run.sh: line 4:    17 Illegal instruction     (core dumped) python train.py
    Fatal Python error: Segmentation fault
    forrtl: severe (174): SIGSEGV, segmentation fault occurred
    !!!!!!! Segfault encountered !!!!!!!
  ignores: |
    installing a handler for Segmentation fault

- name: process-aborted
  tags: [of-its-process]
  code: process-crashed
  weight: fatal
  fallout: true
  breadth: 4
  patterns: |
    ^terminate called (?:after throwing|without an active|recursively)
    Fatal Python error: Aborted
    (?:^|: line \d+: +\d+ )Aborted(?: +\(core dumped\)|$)
    (?:^F\d{4} [\d:.]+ +\d+|: F) \S+:\d+\] 
    ^\[[\d :,-]+ C \d+ \d+\] .*Check failed:\s
  summary: a process aborted
  help: read what the process said last in the pod's log, and look for an earlier failure in another rank
  matches: |
    terminate called after throwing an instance of 'c10::DistBackendError'
    2025-03-04 10:00:39.078841: F tensorflow/core/framework/tensor.cc:673] Check failed: IsAligned()
    [2025-03-04 10:00:39,078 C 71 71] core_worker.cc:219:  Check failed: it != refs.end()
  ignores: |
    Aborted 2 uploads

- name: port-taken
  code: port-in-use
  weight: fatal
  breadth: 2
  patterns: |
    Error.*(?i:address already in use)|EADDRINUSE
    Could not start gRPC server|Failed to add port to server
    Bind network on \S+ failed
    (?:^[\w.]+(?:Error|Exception): |\[Fatal\]).*(?i:binding (?:to )?port \d+ failed|port \d+ is (?:already )?(?:in use|used|taken|occupied))
  summary: a port that the job needs is already taken
  help: choose another port; on the host network, two jobs on one node need different ports
  matches: |
    zmq.error.ZMQError: Address already in use
    [LightGBM] [Fatal] Binding port 9000 failed
    RuntimeError: Port 8265 is already in use
    tensorflow.python.framework.errors_impl.UnknownError: Could not start gRPC server
    OSError: (Unavailable) Bind network on 10.0.0.1:6070 failed.
  ignores: |
    Bind to port 22 on :: failed: Address already in use.
    [LightGBM] [Info] Binding port 9000 succeeded
    Port 8888 is already in use, trying another port.
    metrics exporter: listen tcp :9400: bind: address already in use
    java.net.BindException: Address already in use
    Error starting the dashboard: port 8265 is already in use

- name: sidecar-refuses
  code: sidecar-interference
  weight: warning
  patterns: |
    upstream connect error or disconnect/reset before headers
  summary: a service mesh's proxy cut a connection
  matches: |
    UnavailableError: upstream connect error or disconnect/reset before headers. reset reason: connection failure
  ignores: |
    connected to upstream
