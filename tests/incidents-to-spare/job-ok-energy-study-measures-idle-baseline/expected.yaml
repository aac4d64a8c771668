source: invented
story: An energy study trains for a fixed time and then measures idle power for 30
  minutes, as its command and last line say. Half of that is over, and the next power
  cap follows.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
