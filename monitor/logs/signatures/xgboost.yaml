# XGBoost's tracker (Rabit and its successor) and LightGBM.

- name: rabit-connect-retry
  code: rendezvous-failure
  weight: waiting
  patterns: |
    retry connect to ip\(retry time \d+\): \[(?P<peer>[\w.-]+)\]
    Retrying connection to (?P<peer2>[\w.-]+) for the \d+ time
    Connecting to rank (?P<peer_rank>\d+) failed, waiting for
  summary: a worker cannot reach the tracker, and keeps trying
  help: check that the master is running and that its name resolves
  matches: |
    retry connect to ip(retry time 1): [ctr-master-0]
    [LightGBM] [Warning] Connecting to rank 1 failed, waiting for 200 milliseconds
  ignores: |
    start listen on 0.0.0.0:9999

- name: rabit-unknown-host
  code: peer-dns-failure
  weight: fatal
  patterns: |
    cannot obtain address of (?P<peer>[\w.-]+)
  summary: a worker cannot resolve the tracker's host name
  help: make the workers wait until the master's name resolves
  matches: |
    cannot obtain address of iris-master-0
  ignores: |
    DMLC_TRACKER_URI=iris-master-0

- name: rabit-connect-failed
  code: rendezvous-failure
  weight: fatal
  patterns: |
    [Cc]onnect to \(failed\): \[(?P<peer>[\w.-]+)\]
    Bootstrap failed to connect to ring next|Failed to connect to (?:(?:the )?tracker|other workers)|Failed to bootstrap the communication group
  summary: a worker gave up on reaching the tracker
  help: check that the master is running and that its port is open
  matches: |
    connect to (failed): [ctr-master-0]
  ignores: |
    connect to tracker ok

- name: boosting-peer-gone
  code: network-failure
  weight: fatal
  fallout: true
  patterns: |
    Allreduce failed|Socket (?:recv|send) error, (?:code|Connection)
  summary: a worker lost its connection to another
  help: look for the worker that failed first
  matches: |
    xgboost.core.XGBoostError: [10:00:00] rabit/include/rabit/internal/utils.h:90: Allreduce failed
    [LightGBM] [Fatal] Socket recv error, code: 104
  ignores: |
    Allreduce took 3 ms
