# Chart values for a cluster with kube-prometheus-stack. `release` must be the name that `helm list -A` shows for it.
serviceMonitor:
  enabled: true
  labels: &stack
    release: kube-prometheus-stack
prometheusRule:
  enabled: true
  labels: *stack
dashboards:
  enabled: true
