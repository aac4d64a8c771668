source: invented
story: Three pods score their own shards with no collective, behind progress bars
  that the runtime holds back. One has a corrupt file and keeps exiting, while the
  other two are well into hours of work.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
