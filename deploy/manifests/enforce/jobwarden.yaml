# Written by `make generate`.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels: {app.kubernetes.io/instance: jobwarden, app.kubernetes.io/name: jobwarden, app.kubernetes.io/version: 0.1.0}
  name: jobwarden-cluster
rules:
- apiGroups: [apiextensions.k8s.io]
  resources: [customresourcedefinitions]
  verbs: [list, watch]
- apiGroups: [trainer.kubeflow.org]
  resources: [clustertrainingruntimes]
  verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels: {app.kubernetes.io/instance: jobwarden, app.kubernetes.io/name: jobwarden, app.kubernetes.io/version: 0.1.0}
  name: jobwarden-enforce
rules:
- apiGroups: [batch]
  resources: [jobs]
  verbs: [patch]
- apiGroups: [batch.volcano.sh]
  resources: [jobs]
  verbs: [patch]
- apiGroups: [core.polyaxon.com]
  resources: [operations]
  verbs: [patch]
- apiGroups: [jobset.x-k8s.io]
  resources: [jobsets]
  verbs: [patch]
- apiGroups: [kubeflow.org]
  resources: [jaxjobs, mpijobs, paddlejobs, pytorchjobs, tfjobs, xgboostjobs]
  verbs: [patch]
- apiGroups: [polyaxon.com]
  resources: [jobs, kfjobs]
  verbs: [patch]
- apiGroups: [ray.io]
  resources: [rayjobs]
  verbs: [patch]
- apiGroups: [trainer.kubeflow.org]
  resources: [trainjobs]
  verbs: [patch]
- apiGroups: [workload.codeflare.dev]
  resources: [appwrappers]
  verbs: [patch]
- apiGroups: [batch]
  resources: [jobs/status]
  verbs: [patch]
- apiGroups: [kueue.x-k8s.io]
  resources: [workloads]
  verbs: [patch]
- apiGroups: [bus.volcano.sh]
  resources: [commands]
  verbs: [create, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels: {app.kubernetes.io/instance: jobwarden, app.kubernetes.io/name: jobwarden, app.kubernetes.io/version: 0.1.0}
  name: jobwarden-nodes
rules:
- apiGroups: ['']
  resources: [nodes]
  verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels: {app.kubernetes.io/instance: jobwarden, app.kubernetes.io/name: jobwarden, app.kubernetes.io/version: 0.1.0}
  name: jobwarden-observe
rules:
- apiGroups: ['']
  resources: [pods]
  verbs: [get, list, watch]
- apiGroups: ['']
  resources: [pods/log]
  verbs: [get]
- apiGroups: ['']
  resources: [events]
  verbs: [get, list, watch, create, patch]
- apiGroups: [jobwarden.io]
  resources: [incidents]
  verbs: [get, list, watch, create, update, delete]
- apiGroups: [metrics.k8s.io]
  resources: [pods]
  verbs: [get, list]
- apiGroups: [batch]
  resources: [jobs]
  verbs: [get, list, watch]
- apiGroups: [batch.volcano.sh]
  resources: [jobs]
  verbs: [get, list, watch]
- apiGroups: [core.polyaxon.com]
  resources: [operations]
  verbs: [get, list, watch]
- apiGroups: [jobset.x-k8s.io]
  resources: [jobsets]
  verbs: [get, list, watch]
- apiGroups: [kubeflow.org]
  resources: [jaxjobs, mpijobs, paddlejobs, pytorchjobs, tfjobs, xgboostjobs]
  verbs: [get, list, watch]
- apiGroups: [kueue.x-k8s.io]
  resources: [workloads]
  verbs: [get, list, watch]
- apiGroups: [leaderworkerset.x-k8s.io]
  resources: [leaderworkersets]
  verbs: [get, list, watch]
- apiGroups: [polyaxon.com]
  resources: [jobs, kfjobs]
  verbs: [get, list, watch]
- apiGroups: [ray.io]
  resources: [rayclusters, rayjobs]
  verbs: [get, list, watch]
- apiGroups: [scheduling.volcano.sh]
  resources: [podgroups]
  verbs: [get, list, watch]
- apiGroups: [trainer.kubeflow.org]
  resources: [trainingruntimes, trainjobs]
  verbs: [get, list, watch]
- apiGroups: [workload.codeflare.dev]
  resources: [appwrappers]
  verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: jobwarden-view-incidents
  labels: {app.kubernetes.io/name: jobwarden, app.kubernetes.io/instance: jobwarden, app.kubernetes.io/version: 0.1.0, rbac.authorization.k8s.io/aggregate-to-view: 'true'}
  annotations: {helm.sh/resource-policy: keep}
rules:
- apiGroups: [jobwarden.io]
  resources: [incidents]
  verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels: {app.kubernetes.io/instance: jobwarden, app.kubernetes.io/name: jobwarden, app.kubernetes.io/version: 0.1.0}
  name: jobwarden-cluster
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: jobwarden-cluster}
subjects:
- {kind: ServiceAccount, name: jobwarden, namespace: jobwarden}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels: {app.kubernetes.io/instance: jobwarden, app.kubernetes.io/name: jobwarden, app.kubernetes.io/version: 0.1.0}
  name: jobwarden-enforce
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: jobwarden-enforce}
subjects:
- {kind: ServiceAccount, name: jobwarden, namespace: jobwarden}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels: {app.kubernetes.io/instance: jobwarden, app.kubernetes.io/name: jobwarden, app.kubernetes.io/version: 0.1.0}
  name: jobwarden-nodes
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: jobwarden-nodes}
subjects:
- {kind: ServiceAccount, name: jobwarden, namespace: jobwarden}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels: {app.kubernetes.io/instance: jobwarden, app.kubernetes.io/name: jobwarden, app.kubernetes.io/version: 0.1.0}
  name: jobwarden-observe
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: jobwarden-observe}
subjects:
- {kind: ServiceAccount, name: jobwarden, namespace: jobwarden}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: jobwarden
  namespace: jobwarden
  labels: {app.kubernetes.io/instance: jobwarden, app.kubernetes.io/name: jobwarden, app.kubernetes.io/version: 0.1.0}
data: {config.yaml: "policy:\n  mode: enforce\n  steering:\n    enabled: false\n"}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations: {argocd.argoproj.io/sync-options: 'Delete=false,Prune=false', helm.sh/resource-policy: keep}
  labels: {app.kubernetes.io/instance: jobwarden, app.kubernetes.io/name: jobwarden, app.kubernetes.io/version: 0.1.0}
  name: incidents.jobwarden.io
spec:
  group: jobwarden.io
  names: {kind: Incident, listKind: IncidentList, plural: incidents, singular: incident}
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - {jsonPath: .spec.job.kind, name: Kind, type: string}
    - {jsonPath: .spec.job.name, name: Job, type: string}
    - {jsonPath: .spec.cause, name: Cause, type: string}
    - {jsonPath: .spec.confidence, name: Confidence, type: string}
    - {jsonPath: .spec.outcome, name: Outcome, type: string}
    - {jsonPath: .spec.cost.lostGpuHours, name: GPU-hours, type: number}
    - {jsonPath: .spec.noticedAt, name: Age, type: date}
    - {jsonPath: .spec.culprit.pod, name: Pod, priority: 1, type: string}
    - {jsonPath: .spec.culprit.node, name: Node, priority: 1, type: string}
    - {jsonPath: .spec.job.team, name: Team, priority: 1, type: string}
    name: v1
    schema:
      openAPIV3Schema:
        description: One spell of failure of a training job, written by jobwarden. It outlives the job.
        properties:
          spec:
            properties:
              actions:
                items:
                  properties:
                    action: {type: string}
                    outcome: {type: string}
                    rule: {type: string}
                    time: {format: date-time, type: string}
                  type: object
                type: array
              beganAt: {description: Since when the job did nothing useful., format: date-time, type: string}
              cause: {description: The root cause; see `jobwarden explain`., maxLength: 63, type: string}
              confidence:
                enum: [confirmed, suspected]
                type: string
              cost:
                properties:
                  avoidableGpuSeconds: {description: What enforcing would have saved., minimum: 0, type: number}
                  gpuSeconds: {description: 'Held while failing, proven or not.', minimum: 0, type: number}
                  gpus: {description: Held by the failing job at updatedAt., minimum: 0, type: integer}
                  lostGpuHours: {description: 0 for a suspicion., minimum: 0, type: number}
                required: [lostGpuHours, gpuSeconds]
                type: object
              culprit:
                properties:
                  location:
                    properties:
                      file: {type: string}
                      function: {type: string}
                      line: {type: integer}
                    type: object
                  node: {maxLength: 253, type: string}
                  pod: {maxLength: 253, type: string}
                  rank: {type: integer}
                required: [pod]
                type: object
              decision:
                description: What the policy wanted. It is a record, and never read to decide anything.
                properties:
                  action: {type: string}
                  announced: {type: boolean}
                  dueAt: {format: date-time, type: string}
                  enforced: {type: boolean}
                  excluded: {type: boolean}
                  planned: {type: string}
                  reason: {type: string}
                  rule: {type: string}
                type: object
              endedAt: {format: date-time, type: string}
              findings:
                description: The root cause first.
                items:
                  properties:
                    code: {type: string}
                    evidence:
                      description: Lines of the job's logs and status, with secrets masked by pattern.
                      items:
                        properties:
                          source: {type: string}
                          text: {type: string}
                          time: {format: date-time, type: string}
                        type: object
                      type: array
                    help: {type: string}
                    message: {type: string}
                    proof:
                      properties:
                        name: {type: string}
                        words: {type: string}
                      type: object
                    retry: {type: string}
                    severity: {type: string}
                    since: {format: date-time, type: string}
                  required: [code, severity, message, help, retry]
                  type: object
                minItems: 1
                type: array
              job:
                properties:
                  apiVersion: {type: string}
                  gpus: {description: The most that it held while failing., minimum: 0, type: integer}
                  heldUntil: {format: date-time, type: string}
                  kind: {maxLength: 63, type: string}
                  name: {maxLength: 253, type: string}
                  objectKind: {description: 'The Kubernetes kind, where `kind` is our name for it.', type: string}
                  phase: {type: string}
                  resource: {type: string}
                  restarts: {minimum: 0, type: integer}
                  runsAs: {description: The kind that makes its pods., type: string}
                  startedAt: {format: date-time, type: string}
                  team: {maxLength: 630, type: string}
                  uid: {maxLength: 63, type: string}
                required: [kind, name, uid]
                type: object
              noticedAt: {format: date-time, type: string}
              number: {description: Its place among the job's incidents., minimum: 0, type: integer}
              outcome:
                enum: [open, recovered, restarted, stopped, failed, finished, suspended, deleted]
                type: string
              progress:
                properties:
                  firstAt: {format: date-time, type: string}
                  highestStep: {type: number}
                  lastAt: {format: date-time, type: string}
                  step: {type: number}
                type: object
              timeline:
                items:
                  properties:
                    kind: {type: string}
                    label: {type: string}
                    time: {format: date-time, type: string}
                  type: object
                type: array
              undo: {description: 'The command that undoes the last action, or why there is none.', type: string}
              updatedAt: {description: The cost holds as of then., format: date-time, type: string}
              veto: {description: Why the failure is only suspected., type: string}
            required: [number, job, cause, confidence, outcome, beganAt, noticedAt, updatedAt, cost, findings]
            type: object
        required: [spec]
        type: object
    served: true
    storage: true
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: jobwarden
  namespace: jobwarden
  labels: {app.kubernetes.io/instance: jobwarden, app.kubernetes.io/name: jobwarden, app.kubernetes.io/version: 0.1.0}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: jobwarden, app.kubernetes.io/instance: jobwarden, jobwarden.io/shard: '0'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels: {app.kubernetes.io/instance: jobwarden, app.kubernetes.io/name: jobwarden, app.kubernetes.io/version: 0.1.0}
  name: jobwarden-clocks
  namespace: kube-node-lease
rules:
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels: {app.kubernetes.io/instance: jobwarden, app.kubernetes.io/name: jobwarden, app.kubernetes.io/version: 0.1.0}
  name: jobwarden-home
  namespace: jobwarden
rules:
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [get, list, watch, create, update]
- apiGroups: ['']
  resources: [configmaps]
  verbs: [get, list, create, update, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels: {app.kubernetes.io/instance: jobwarden, app.kubernetes.io/name: jobwarden, app.kubernetes.io/version: 0.1.0}
  name: jobwarden-clocks
  namespace: kube-node-lease
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: jobwarden-clocks}
subjects:
- {kind: ServiceAccount, name: jobwarden, namespace: jobwarden}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels: {app.kubernetes.io/instance: jobwarden, app.kubernetes.io/name: jobwarden, app.kubernetes.io/version: 0.1.0}
  name: jobwarden-home
  namespace: jobwarden
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: jobwarden-home}
subjects:
- {kind: ServiceAccount, name: jobwarden, namespace: jobwarden}
---
apiVersion: v1
kind: Service
metadata:
  name: jobwarden
  namespace: jobwarden
  labels: {app.kubernetes.io/instance: jobwarden, app.kubernetes.io/name: jobwarden, app.kubernetes.io/version: 0.1.0}
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {app.kubernetes.io/name: jobwarden, app.kubernetes.io/instance: jobwarden}
  ports:
  - {name: metrics, port: 9477, targetPort: metrics}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: jobwarden
  namespace: jobwarden
  labels: {app.kubernetes.io/name: jobwarden, app.kubernetes.io/instance: jobwarden, app.kubernetes.io/version: 0.1.0}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: jobwarden
  namespace: jobwarden
  labels: {app.kubernetes.io/instance: jobwarden, app.kubernetes.io/name: jobwarden, app.kubernetes.io/version: 0.1.0}
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: jobwarden, app.kubernetes.io/instance: jobwarden, jobwarden.io/shard: '0'}
  template:
    metadata:
      labels: {app.kubernetes.io/name: jobwarden, app.kubernetes.io/instance: jobwarden, app.kubernetes.io/version: 0.1.0,
        jobwarden.io/shard: '0'}
    spec:
      serviceAccountName: jobwarden
      enableServiceLinks: false
      securityContext:
        fsGroup: 65532
        runAsGroup: 65532
        runAsNonRoot: true
        runAsUser: 65532
        seccompProfile: {type: RuntimeDefault}
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: {app.kubernetes.io/name: jobwarden, app.kubernetes.io/instance: jobwarden}
      containers:
      - name: jobwarden
        image: jobwarden:0.1.0
        imagePullPolicy: IfNotPresent
        args: [run, --name=jobwarden, --config=/etc/jobwarden/config.yaml, --state-dir=/var/lib/jobwarden, '--listen=0.0.0.0:9477',
          '--ui-listen=127.0.0.1:9478', --log-level=info]
        ports:
        - {name: metrics, containerPort: 9477}
        startupProbe:
          httpGet: {path: /healthz, port: metrics}
          periodSeconds: 2
          timeoutSeconds: 5
          failureThreshold: 90
        livenessProbe:
          httpGet: {path: /healthz, port: metrics}
          timeoutSeconds: 5
          failureThreshold: 6
        readinessProbe:
          httpGet: {path: /readyz, port: metrics}
          periodSeconds: 5
          timeoutSeconds: 5
        resources:
          limits: {memory: 1Gi}
          requests: {cpu: 100m, memory: 256Mi}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop: [ALL]
          readOnlyRootFilesystem: true
        volumeMounts:
        - {name: config, mountPath: /etc/jobwarden, readOnly: true}
        - {name: state, mountPath: /var/lib/jobwarden}
        - {name: tmp, mountPath: /tmp}
      volumes:
      - name: config
        configMap: {name: jobwarden}
      - name: tmp
        emptyDir: {}
  serviceName: jobwarden
  podManagementPolicy: Parallel
  volumeClaimTemplates:
  - metadata: {name: state}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 2Gi}
