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
data: {config.yaml: '{}

    '}
---
apiVersion: apps/v1
kind: Deployment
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
      - name: state
        emptyDir: {}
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
