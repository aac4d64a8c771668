source: invented
story: The script fine-tunes and then opens a Gradio demo on a declared port, which
  a team is trying out. One request raised an error twelve minutes ago, and good ones
  log nothing.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
