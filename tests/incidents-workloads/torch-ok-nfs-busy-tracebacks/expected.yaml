source: https://github.com/Lightning-AI/pytorch-lightning/issues/20828
story: Loader workers print a traceback at every epoch end while cleaning up on NFS. Training goes on.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  never:
  - storage-failure
  - user-code-error
