source: https://github.com/PRIME-RL/RL-Compositionality/issues/5
story: Data-loader workers cannot remove their NFS temporary folders. A traceback is the worker pod's last output, and the master keeps
  stepping.
cause_confirmed: false
expect:
  verdict: healthy
  root_cause: []
  never:
  - storage-failure
  - user-code-error
