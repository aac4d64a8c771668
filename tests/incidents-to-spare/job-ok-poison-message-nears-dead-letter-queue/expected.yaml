source: invented
story: A lone transcription worker crashes on one bad message, which the broker dead-letters
  after ten deliveries. The log counts them, and 5,000 good messages wait behind it.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
