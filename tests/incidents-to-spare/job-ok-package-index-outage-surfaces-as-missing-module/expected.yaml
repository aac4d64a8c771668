source: invented
story: The command installs its requirements and runs on without set -e, while the
  package index answers 503. The import fails until the index is back.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
