# Horovod, over MPI or Gloo, static or elastic.

- name: horovod-stall
  tags: [runtime]
  code: collective-timeout
  weight: waiting
  patterns: |
    One or more tensors were submitted to be reduced, gathered or broadcasted by subset of ranks
  summary: some ranks wait for a collective that others have not submitted
  help: 'find what the missing ranks are doing: every rank must make the same calls, on the same number of batches'
  matches: |
    [2025-03-04 10:35:00.134907: W horovod/common/stall_inspector.cc:105] One or more tensors were submitted to be reduced, gathered or broadcasted by subset of ranks and are waiting for remainder of ranks for more than 60 seconds.
  ignores: |
    Horovod: all tensors were reduced

- name: horovod-missing-ranks
  tags: [runtime]
  code: collective-timeout
  weight: waiting
  patterns: |
    ^(?P<peer_rank>\d+)!?: \[\S*(?i:allreduce|allgather|broadcast|alltoall|barrier|reducescatter|horovod)
    \[missing ranks: (?P<peer_rank2>\d+(?:, \d+)*)
  summary: a rank has not submitted a collective that the others wait for
  help: 'find what that rank is doing: every rank must make the same calls, on the same number of batches'
  matches: |
    2: [allreduce.head.bias, allreduce.head.weight]
    1: [DistributedGradientTape_Allreduce/cond_163/HorovodAllreduce_AddN_103_0]
    HorovodBroadcast_conv1_0 [missing ranks: 1, 3]
  ignores: |
    2: [0.31, 0.69]

- name: horovod-stall-shutdown
  tags: [runtime]
  code: collective-timeout
  weight: fatal
  anyLevel: true
  patterns: |
    One or more rank.* stalled for longer than \d+ seconds. Will shutdown
  summary: Horovod gave up on ranks that never submitted a collective
  help: find what the marked ranks were doing
  matches: |
    One or more rank (marked by "!") is stalled for longer than 300 seconds. Will shutdown.
  ignores: |
    Stalled ranks:

# An elastic job prints these too, and goes on with the other ranks.
- &horovod-shut-down
  name: horovod-shut-down
  code: unknown-failure
  weight: fatal
  fallout: true
  patterns: |
    Horovod has been shut down
    ^Process (?P<rank>\d+) exit with status code (?P<exit_code>[1-9]\d*)
    Horovod background loop uncaught exception
    ^horovod\.common\.exceptions\.HorovodInternalError
  summary: Horovod stopped because one of its ranks had
  help: read the first error of the rank that failed first
  matches: |
    RuntimeError: Horovod has been shut down. This was caused by an exception on one of the ranks
    Process 2 exit with status code 255.
  ignores: |
    Process 2 exit with status code 0.

- name: horovodrun-gave-up
  <<: *horovod-shut-down
  tags: [runtime]
  patterns: |
    Horovod detected that one or more processes exited with non-zero status
  matches: |
    RuntimeError: Horovod detected that one or more processes exited with non-zero status, thus causing the job to be terminated.

- name: horovod-host-dropped
  tags: [restarts]
  code: worker-lost
  weight: warning
  patterns: |
    blacklist(?:ing)? failing host: (?P<peer>[\w.-]+)
  summary: elastic Horovod dropped a host
  matches: |
    WARNING:root:blacklist failing host: elastic-worker-2.elastic.ml.svc
  ignores: |
    INFO:root:no hosts in the blacklist

- name: horovod-resets
  tags: [restarts]
  weight: warning
  patterns: |
    \breset workers: \d+$
  summary: elastic Horovod forms its group again
  matches: |
    INFO:root:reset workers: 4
  ignores: |
    ERROR:root:reset count 4 has exceeded limit 3 -> stop running

- name: horovod-bad-arguments
  tags: [runtime]
  code: bad-launch-command
  weight: fatal
  patterns: |
    Invalid host input, please make sure it has format
    ^(?:horovodrun|torchrun|deepspeed|accelerate(?: <command> \[<args>\])?(?: launch)?|launch\.py): error:\s
  summary: the launcher rejects its own arguments
  help: check the launcher's flags, and any variable in them that may be empty
  figures: |
    error: argument (?P<flag>--?[\w./-]+)
  advice: |
    correct the value of {flag}; if it comes from a variable, check that the variable is set
  matches: |
    ValueError: Invalid host input, please make sure it has format as : worker-0:2,worker-1:2.
    torchrun: error: argument --nnodes: expected one argument
  ignores: |
    train.py: error: unrecognized arguments: --lr

- &horovod-start-timeout
  name: horovod-start-timeout
  tags: [runtime]
  code: rendezvous-failure
  weight: fatal
  patterns: |
    Timed out waiting for .*(?:Please check connectivity between servers|--start-timeout|--elastic-timeout|minimum number of slots)
    Unable to find a set of common task-to-task communication interfaces
    Horovod(?:run)? was unable to connect to
  summary: horovodrun could not gather its workers
  help: check that the pods can reach each other, and set --network-interface and --start-timeout
  matches: |
    Exception: Timed out waiting for tasks to start. Please check connectivity between servers. You may need to increase the --start-timeout parameter
  ignores: |
    Waiting for the hosts to acknowledge.

- name: horovod-store-unreachable
  <<: *horovod-start-timeout
  tags: []
  patterns: |
    HTTP (?:GET|PUT) request failed too many times
  matches: |
    RuntimeError: HTTP GET request failed too many times, aborting. See exception message above.

- name: horovod-mismatched-tensors
  code: user-code-error
  weight: fatal
  patterns: |
    Mismatched (?:\w+ )+(?:tensor shapes|data types|operations|root ranks).*: One rank
  summary: the ranks passed different tensors to one collective
  help: give every rank the same model and the same sequence of calls
  matches: |
    FailedPreconditionError: Mismatched ALLREDUCE tensor shapes: One rank sent a tensor of shape [3], but another rank sent a tensor of shape [4].
  ignores: |
    Mismatched elements: 3 / 10

- name: horovod-not-built
  code: dependency-error
  weight: fatal
  breadth: -1
  patterns: |
    Extension horovod\.\w+ has not been built
    (?:MPI|Gloo) support has not been built
    HorovodVersionMismatchError
    horovod(?:run)? does not find an installed MPI
  summary: Horovod was not built for the frameworks in this image
  help: reinstall Horovod after the framework, with the HOROVOD_WITH_ flags that the job needs
  matches: |
    ImportError: Extension horovod.torch has not been built: /usr/lib/horovod/torch/mpi_lib_v2.so not found
  ignores: |
    Available Frameworks: [X] PyTorch
