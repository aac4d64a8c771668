source: https://github.com/horovod/horovod/issues/821
story: mpirun takes the Python script for the executable and cannot run it. In the report a flag swallowed the interpreter;
  here it is left out.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - bad-launch-command
  also:
  - crash-loop
  never:
  - ssh-failure
  - training-stalled
  preflight: []
