source: invented
story: One pod runs an Optuna study kept in a database, and an oversized trial gets
  it OOM-killed every few minutes. Every run finishes more trials of the same study.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
