source: invented
story: The launcher uses mpirun to start one detached tmux session on each worker,
  so that the owner can attach. It is done at once, and training goes on in the sessions.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
