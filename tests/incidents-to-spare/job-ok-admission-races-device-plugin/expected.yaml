source: invented
story: A node came back from a reboot and turned four pods away before its device
  plugin had registered. The fifth pod has been admitted and pulls its large image.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
