source: https://github.com/volcano-sh/volcano/issues/968
story: After a change to Volcano's ssh plugin the keys are not accepted and ssh falls back to asking for a password. Here
  the master sits at the prompt, Running, after three harmless DNS failures at start.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - ssh-failure
  also: []
  never:
  - peer-dns-failure
  - training-stalled
  - storage-failure
