# PaddlePaddle's launcher and runtime.

- name: paddle-waits-for-peer
  code: rendezvous-failure
  weight: waiting
  patterns: |
    Waiting peer (?:start|ready)\.\.\.|LAUNCH WARNING .*(?:master|peer) not ready
    server not ready, wait \d+ sec to retry|^not ready endpoints:
    tcp_utils\.cc:\d+\] Retry to connect to (?P<peer>[\w.-]+):(?P<port>\d+)
  summary: Paddle's launcher waits for the other pods
  help: compare nnodes with the job's pods, and check that they all reach the master's address
  matches: |
    LAUNCH INFO 2025-03-04 10:00:40,836 Waiting peer start...
    server not ready, wait 3 sec to retry...
    LAUNCH WARNING 2025-03-04 10:00:40,836 master not ready
  ignores: |
    LAUNCH INFO 2025-03-04 10:00:40,786 Job: paddle-cpu, mode collective, replicas 2[2:2], elastic False

- name: paddle-rank-failed
  tags: [runtime]
  code: unknown-failure
  weight: fatal
  fallout: true
  anyLevel: true
  patterns: |
    LAUNCH (?:ERROR|INFO) .*(?:Container failed !!!|Pod failed)
    ABORT!!! Out of all \d+ trainers, the trainer process with rank=\[(?P<rank>\d+)
  summary: one of Paddle's trainers failed
  help: read that trainer's workerlog
  matches: |
    LAUNCH ERROR 2025-03-04 10:00:40,836 Container failed !!!
  ignores: |
    LAUNCH INFO 2025-03-04 10:00:40,836 Pod completed

- name: paddle-crashed
  code: process-crashed
  weight: fatal
  patterns: |
    FatalError: `(?:Segmentation fault|Illegal instruction|Access to an undefined portion of a memory object)` is detected
  summary: a trainer crashed in native code
  help: read the C++ traceback in the pod's log
  matches: |
    FatalError: `Segmentation fault` is detected by the operating system.
  ignores: |
    Error Message Summary:
