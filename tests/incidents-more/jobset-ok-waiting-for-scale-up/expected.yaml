source: https://github.com/apple/axlearn/pull/362
story: New GPU nodes and the image pull take up to ten minutes for a large job. Here, under seven minutes in, two pods are
  pulling, two await their nodes and none runs yet.
cause_confirmed: true
expect:
  verdict: healthy
  root_cause: []
  also: []
  never:
  - training-stalled
  - launcher-stalled
  - unschedulable
  - image-pull-failed
  - pod-setup-failed
  preflight: []
