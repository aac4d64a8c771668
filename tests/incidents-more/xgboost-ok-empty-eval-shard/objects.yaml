apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: XGBoostJob
  metadata:
    creationTimestamp: '2026-08-25T01:18:06Z'
    generation: 1
    name: fraud-gbt
    namespace: risk
    resourceVersion: '68851873'
    uid: 76342920-6f81-4ecc-bff4-8ce398943457
  spec:
    xgbReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - train.py
              - --rounds
              - '2000'
              image: registry.example.com/risk/xgb:1.2
              name: xgboost
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
              volumeMounts:
              - mountPath: /mnt/data
                name: data
            volumes:
            - name: data
              persistentVolumeClaim:
                claimName: ledger
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - train.py
              - --rounds
              - '2000'
              image: registry.example.com/risk/xgb:1.2
              name: xgboost
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
              volumeMounts:
              - mountPath: /mnt/data
                name: data
            volumes:
            - name: data
              persistentVolumeClaim:
                claimName: ledger
  status:
    conditions:
    - lastTransitionTime: '2026-08-25T01:18:06Z'
      lastUpdateTime: '2026-08-25T01:18:06Z'
      message: XGBoostJob fraud-gbt is created.
      reason: XGBoostJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-25T01:18:16Z'
      lastUpdateTime: '2026-08-25T01:18:16Z'
      message: XGBoostJob fraud-gbt is running.
      reason: XGBoostJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 2
    startTime: '2026-08-25T01:18:06Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-25T01:18:07Z'
    labels:
      training.kubeflow.org/job-name: fraud-gbt
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: xgboostjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: fraud-gbt-master-0
    namespace: risk
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: XGBoostJob
      name: fraud-gbt
      uid: 76342920-6f81-4ecc-bff4-8ce398943457
    resourceVersion: '68853733'
    uid: 45d69377-a1b2-441d-a1db-35aae79c9d96
  spec:
    containers:
    - command:
      - python
      - train.py
      - --rounds
      - '2000'
      env:
      - name: MASTER_PORT
        value: '9999'
      - name: MASTER_ADDR
        value: fraud-gbt-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '0'
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: WORKER_PORT
        value: '9999'
      - name: WORKER_ADDRS
        value: fraud-gbt-worker-0,fraud-gbt-worker-1
      image: registry.example.com/risk/xgb:1.2
      imagePullPolicy: IfNotPresent
      name: xgboost
      ports:
      - containerPort: 9999
        name: xgboostjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
        requests:
          cpu: '8'
          memory: 32Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-13
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: ledger
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:18:10Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:18:08Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:18:15Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:18:15Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:18:08Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5420508923d574007fecd45b22a16dccb14f493cd3c239407b459896536c46f6
      image: registry.example.com/risk/xgb:1.2
      imageID: registry.example.com/risk/xgb@sha256:ee65c557b1ae1e979fcda70f3a5178e1d060d25c825db1efac20553c8cee2fd5
      lastState: {}
      name: xgboost
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-25T01:18:15Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.19
    qosClass: Guaranteed
    startTime: '2026-08-25T01:18:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-25T01:18:07Z'
    labels:
      training.kubeflow.org/job-name: fraud-gbt
      training.kubeflow.org/operator-name: xgboostjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: fraud-gbt-worker-0
    namespace: risk
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: XGBoostJob
      name: fraud-gbt
      uid: 76342920-6f81-4ecc-bff4-8ce398943457
    resourceVersion: '68854943'
    uid: 00cbdde0-42a5-4fb0-83f6-dba9c2a65cc3
  spec:
    containers:
    - command:
      - python
      - train.py
      - --rounds
      - '2000'
      env:
      - name: MASTER_PORT
        value: '9999'
      - name: MASTER_ADDR
        value: fraud-gbt-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '1'
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: WORKER_PORT
        value: '9999'
      - name: WORKER_ADDRS
        value: fraud-gbt-worker-0,fraud-gbt-worker-1
      image: registry.example.com/risk/xgb:1.2
      imagePullPolicy: IfNotPresent
      name: xgboost
      ports:
      - containerPort: 9999
        name: xgboostjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
        requests:
          cpu: '8'
          memory: 32Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-14
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: ledger
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:18:10Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:18:08Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:18:16Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:18:16Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:18:08Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://cfb2896807fb889c0371e2884ff3396abe972e9f9c6ed555cc44693fd73e1473
      image: registry.example.com/risk/xgb:1.2
      imageID: registry.example.com/risk/xgb@sha256:ee65c557b1ae1e979fcda70f3a5178e1d060d25c825db1efac20553c8cee2fd5
      lastState: {}
      name: xgboost
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-25T01:18:16Z'
    hostIP: 10.20.0.24
    phase: Running
    podIP: 10.42.14.21
    qosClass: Guaranteed
    startTime: '2026-08-25T01:18:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-25T01:18:07Z'
    labels:
      training.kubeflow.org/job-name: fraud-gbt
      training.kubeflow.org/operator-name: xgboostjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: fraud-gbt-worker-1
    namespace: risk
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: XGBoostJob
      name: fraud-gbt
      uid: 76342920-6f81-4ecc-bff4-8ce398943457
    resourceVersion: '68856225'
    uid: 0b196b05-b095-4dd2-b8ce-e8ffda57c7a2
  spec:
    containers:
    - command:
      - python
      - train.py
      - --rounds
      - '2000'
      env:
      - name: MASTER_PORT
        value: '9999'
      - name: MASTER_ADDR
        value: fraud-gbt-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '2'
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: WORKER_PORT
        value: '9999'
      - name: WORKER_ADDRS
        value: fraud-gbt-worker-0,fraud-gbt-worker-1
      image: registry.example.com/risk/xgb:1.2
      imagePullPolicy: IfNotPresent
      name: xgboost
      ports:
      - containerPort: 9999
        name: xgboostjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
        requests:
          cpu: '8'
          memory: 32Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-16
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: ledger
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:18:10Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:18:08Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:18:17Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:18:17Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:18:08Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e40fa56bbf3146414ad2b39c45220286a1e3c4e67a6be77af15170d95f2a56ce
      image: registry.example.com/risk/xgb:1.2
      imageID: registry.example.com/risk/xgb@sha256:ee65c557b1ae1e979fcda70f3a5178e1d060d25c825db1efac20553c8cee2fd5
      lastState: {}
      name: xgboost
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-25T01:18:17Z'
    hostIP: 10.20.0.26
    phase: Running
    podIP: 10.42.16.130
    qosClass: Guaranteed
    startTime: '2026-08-25T01:18:08Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T01:18:07Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: fraud-gbt
    namespace: risk
    uid: 76342920-6f81-4ecc-bff4-8ce398943457
  kind: Event
  lastTimestamp: '2026-08-25T01:18:07Z'
  message: 'Created pod: fraud-gbt-master-0'
  metadata:
    creationTimestamp: '2026-08-25T01:18:07Z'
    name: fraud-gbt.18cee78b47b6cfc9
    namespace: risk
    resourceVersion: '68852117'
    uid: 34861a89-aea7-467a-bb25-73bb3ca07209
  reason: SuccessfulCreatePod
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T01:18:07Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: fraud-gbt
    namespace: risk
    uid: 76342920-6f81-4ecc-bff4-8ce398943457
  kind: Event
  lastTimestamp: '2026-08-25T01:18:07Z'
  message: 'Created pod: fraud-gbt-worker-0'
  metadata:
    creationTimestamp: '2026-08-25T01:18:07Z'
    name: fraud-gbt.18cee78b2a781c79
    namespace: risk
    resourceVersion: '68852513'
    uid: 93c4f001-55a3-466e-b599-064393f200a7
  reason: SuccessfulCreatePod
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T01:18:07Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    name: fraud-gbt
    namespace: risk
    uid: 76342920-6f81-4ecc-bff4-8ce398943457
  kind: Event
  lastTimestamp: '2026-08-25T01:18:07Z'
  message: 'Created pod: fraud-gbt-worker-1'
  metadata:
    creationTimestamp: '2026-08-25T01:18:07Z'
    name: fraud-gbt.18cee78b42234352
    namespace: risk
    resourceVersion: '68852710'
    uid: ab0a839e-bdba-4cae-9819-a9556b7e5f92
  reason: SuccessfulCreatePod
  reportingComponent: xgboostjob-controller
  source:
    component: xgboostjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T01:18:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fraud-gbt-master-0
    namespace: risk
    uid: 45d69377-a1b2-441d-a1db-35aae79c9d96
  kind: Event
  lastTimestamp: '2026-08-25T01:18:08Z'
  message: Successfully assigned risk/fraud-gbt-master-0 to cpu-node-13
  metadata:
    creationTimestamp: '2026-08-25T01:18:08Z'
    name: fraud-gbt-master-0.18cee78b7c440ada
    namespace: risk
    resourceVersion: '68853000'
    uid: 18243819-62dc-431c-9dc3-7500d9433124
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T01:18:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fraud-gbt-worker-0
    namespace: risk
    uid: 00cbdde0-42a5-4fb0-83f6-dba9c2a65cc3
  kind: Event
  lastTimestamp: '2026-08-25T01:18:08Z'
  message: Successfully assigned risk/fraud-gbt-worker-0 to cpu-node-14
  metadata:
    creationTimestamp: '2026-08-25T01:18:08Z'
    name: fraud-gbt-worker-0.18cee78b75d5cd1d
    namespace: risk
    resourceVersion: '68854038'
    uid: c59b6295-8271-497f-bc7d-6368e3cd24b9
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T01:18:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fraud-gbt-worker-1
    namespace: risk
    uid: 0b196b05-b095-4dd2-b8ce-e8ffda57c7a2
  kind: Event
  lastTimestamp: '2026-08-25T01:18:08Z'
  message: Successfully assigned risk/fraud-gbt-worker-1 to cpu-node-16
  metadata:
    creationTimestamp: '2026-08-25T01:18:08Z'
    name: fraud-gbt-worker-1.18cee78b7d80bd00
    namespace: risk
    resourceVersion: '68855148'
    uid: ed69c3ed-76a9-408c-8996-1efce15ce884
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T01:18:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fraud-gbt-master-0
    namespace: risk
    uid: 45d69377-a1b2-441d-a1db-35aae79c9d96
  kind: Event
  lastTimestamp: '2026-08-25T01:18:15Z'
  message: Container image "registry.example.com/risk/xgb:1.2" already present on machine
  metadata:
    creationTimestamp: '2026-08-25T01:18:15Z'
    name: fraud-gbt-master-0.18cee78d256894c7
    namespace: risk
    resourceVersion: '68853110'
    uid: 42724abf-ea70-46aa-a932-ee6da9482d70
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T01:18:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fraud-gbt-master-0
    namespace: risk
    uid: 45d69377-a1b2-441d-a1db-35aae79c9d96
  kind: Event
  lastTimestamp: '2026-08-25T01:18:15Z'
  message: 'Created container: xgboost'
  metadata:
    creationTimestamp: '2026-08-25T01:18:15Z'
    name: fraud-gbt-master-0.18cee78d1d8e6a8f
    namespace: risk
    resourceVersion: '68853223'
    uid: fd4d533a-be8d-4d29-9764-6df64ca77415
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T01:18:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fraud-gbt-master-0
    namespace: risk
    uid: 45d69377-a1b2-441d-a1db-35aae79c9d96
  kind: Event
  lastTimestamp: '2026-08-25T01:18:15Z'
  message: Started container xgboost
  metadata:
    creationTimestamp: '2026-08-25T01:18:15Z'
    name: fraud-gbt-master-0.18cee78d1a121093
    namespace: risk
    resourceVersion: '68853433'
    uid: e7100e32-70aa-4dcd-bbff-006c7ea16736
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T01:18:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fraud-gbt-worker-0
    namespace: risk
    uid: 00cbdde0-42a5-4fb0-83f6-dba9c2a65cc3
  kind: Event
  lastTimestamp: '2026-08-25T01:18:16Z'
  message: Container image "registry.example.com/risk/xgb:1.2" already present on machine
  metadata:
    creationTimestamp: '2026-08-25T01:18:16Z'
    name: fraud-gbt-worker-0.18cee78d5eb7da85
    namespace: risk
    resourceVersion: '68854244'
    uid: 48098c5f-c3d5-4fec-89f8-8880364ab3b9
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T01:18:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fraud-gbt-worker-0
    namespace: risk
    uid: 00cbdde0-42a5-4fb0-83f6-dba9c2a65cc3
  kind: Event
  lastTimestamp: '2026-08-25T01:18:16Z'
  message: 'Created container: xgboost'
  metadata:
    creationTimestamp: '2026-08-25T01:18:16Z'
    name: fraud-gbt-worker-0.18cee78d48847676
    namespace: risk
    resourceVersion: '68854640'
    uid: 8b3d944f-c8ca-4f95-b844-1678c7d75df0
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T01:18:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fraud-gbt-worker-0
    namespace: risk
    uid: 00cbdde0-42a5-4fb0-83f6-dba9c2a65cc3
  kind: Event
  lastTimestamp: '2026-08-25T01:18:16Z'
  message: Started container xgboost
  metadata:
    creationTimestamp: '2026-08-25T01:18:16Z'
    name: fraud-gbt-worker-0.18cee78d431ac507
    namespace: risk
    resourceVersion: '68854711'
    uid: 9c83250b-c9ba-48cf-a999-c42cd81e3347
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T01:18:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fraud-gbt-worker-1
    namespace: risk
    uid: 0b196b05-b095-4dd2-b8ce-e8ffda57c7a2
  kind: Event
  lastTimestamp: '2026-08-25T01:18:17Z'
  message: Container image "registry.example.com/risk/xgb:1.2" already present on machine
  metadata:
    creationTimestamp: '2026-08-25T01:18:17Z'
    name: fraud-gbt-worker-1.18cee78d85051c80
    namespace: risk
    resourceVersion: '68855521'
    uid: 2d9542f6-d5d3-421e-a39c-69375d343de9
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T01:18:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fraud-gbt-worker-1
    namespace: risk
    uid: 0b196b05-b095-4dd2-b8ce-e8ffda57c7a2
  kind: Event
  lastTimestamp: '2026-08-25T01:18:17Z'
  message: 'Created container: xgboost'
  metadata:
    creationTimestamp: '2026-08-25T01:18:17Z'
    name: fraud-gbt-worker-1.18cee78d88894872
    namespace: risk
    resourceVersion: '68855651'
    uid: a855da1b-3920-451c-8c3a-9432db033283
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T01:18:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fraud-gbt-worker-1
    namespace: risk
    uid: 0b196b05-b095-4dd2-b8ce-e8ffda57c7a2
  kind: Event
  lastTimestamp: '2026-08-25T01:18:17Z'
  message: Started container xgboost
  metadata:
    creationTimestamp: '2026-08-25T01:18:17Z'
    name: fraud-gbt-worker-1.18cee78d8e7a0f70
    namespace: risk
    resourceVersion: '68855984'
    uid: c0f70418-e85d-4252-8573-3d4386653872
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-16
  type: Normal
kind: List
metadata:
  resourceVersion: ''
