# Act on jobs, and grant the rights for it. The same as config.policy.mode: enforce.
enforce: false

# Look inside silent and slow jobs with an ephemeral container (docs/inspection.md). It grants the right to add one
# wherever the daemon watches, under an admission policy that allows only the probe. Needs Kubernetes 1.30.
inspect:
  enabled: false

# Watch only these namespaces, with a Role in each and no ClusterRole. Empty means all.
namespaces: []

# The configuration file (docs/configuration.md). The daemon picks up a change without restarting.
# policy.enforceNamespaces and policy.recreate.namespaces also decide where the write rights are granted.
# policy.steering.enabled, the webhook that keeps a restarted job off a bad node, is on when enforcing, unless
# `namespaces` is set: it takes cluster-wide objects.
config: {}

image:
  # Build it with deploy/Dockerfile and push it where your cluster can pull it.
  repository: jobwarden
  tag: ""  # the chart's appVersion
  digest: ""  # sha256:..., to pin the image
  pullPolicy: IfNotPresent
imagePullSecrets: []

# One replica leads and the others stand by. With several shards, this many for each.
replicas: 2
# Divide the jobs among this many leaders (docs/daemon.md).
shards: 1
# While lowering `shards`, its old value: the surplus shards then stay to hand over. Set it back to 0 afterwards.
previousShards: 0

# Where people reach the status page, if you publish it. Alerts then link to it.
pageUrl: ""

incidents:
  installCRD: auto  # true, false, or auto: unless `namespaces` is set, since a CRD takes cluster-wide rights to install

logLevel: info
extraArgs: []
extraEnv: []
extraVolumes: []
extraVolumeMounts: []

# A volume for each replica's job history and saved evidence. Without it they last only as long as the pod.
persistence:
  enabled: auto  # true, false, or auto: on when enforcing, if the cluster can provide volumes
  # Kubernetes refuses to change these two on a StatefulSet: see docs/install.md.
  size: 2Gi
  storageClass: ""  # the cluster's default
  assumeAvailable: false  # do not ask the cluster whether it has volumes, which takes the right to list StorageClasses

rbac:
  create: true
  # To act on Polyaxon Operations and on MPIJobs of mpi-operator 0.3 or older, which takes deleting their child jobs.
  legacyOperators: false
serviceAccount:
  create: true
  name: ""
  annotations: {}

# kube-prometheus-stack ignores both of these unless they have the label `release: <its release name>`.
serviceMonitor:
  enabled: false
  labels: {}
  interval: 30s
prometheusRule:
  enabled: false
  labels: {}
  runbookBaseUrl: ""  # where you publish docs/runbooks

dashboards:
  enabled: false
  labels:
    grafana_dashboard: "1"
  annotations: {}

# Prints the findings of `jobwarden check` as warnings on `kubectl apply`. If it is down, jobs are admitted.
webhook:
  enabled: false
  denyErrors: false  # refuse to create a job that cannot work
  # These two hold for the steering webhook too.
  timeoutSeconds: 3
  # Otherwise the chart makes a certificate, and keeps it across upgrades. `helm template`, and so Argo CD, cannot
  # see the old one and makes another at each render.
  certManager: false

networkPolicy:
  enabled: false
  metricsFrom: []  # peers that may reach /metrics; empty means every pod in the cluster
  egress: []  # empty leaves egress open; rules given here must allow DNS and the API server

podDisruptionBudget:
  enabled: true

resources:
  requests: {cpu: 100m, memory: 256Mi}
  limits: {memory: 1Gi}

# On OpenShift, set runAsUser, runAsGroup and fsGroup to null.
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 65532
  runAsGroup: 65532
  fsGroup: 65532
  seccompProfile: {type: RuntimeDefault}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}

nameOverride: ""
fullnameOverride: ""
podLabels: {}
podAnnotations: {}
priorityClassName: ""
nodeSelector: {}
tolerations: []
affinity: {}  # by default replicas prefer different nodes
