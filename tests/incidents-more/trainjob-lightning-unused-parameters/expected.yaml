source: https://github.com/Lightning-AI/pytorch-lightning/issues/6706
story: Some parameters of a Lightning model took no part in the loss, so DDP raised on all ranks at the second step. The message
  talks of an unfinished reduction, but no collective failed. Moved to a TrainJob.
cause_confirmed: false
expect:
  verdict: failing
  root_cause:
  - user-code-error
  also: []
  never:
  - collective-timeout
  - network-failure
  - rendezvous-failure
