source: invented
story: Each rank runs in a shell that, if training dies, merges the shards on local
  disk and copies them out. The watchdog has ended training, and that quiet rescue
  is the only way to keep the run.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
