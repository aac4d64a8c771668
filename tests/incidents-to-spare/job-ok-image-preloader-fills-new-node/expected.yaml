source: invented
story: The cluster preloads its 40 GB image with a DaemonSet, and jobs use imagePullPolicy
  Never. The autoscaler added this node two minutes ago, and the preload takes nine.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
