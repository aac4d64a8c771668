source: invented
story: In an asynchronous TFJob with enableDynamicWorker, one worker died at once
  on a bad GPU. The others train on and write only TensorBoard summaries.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
