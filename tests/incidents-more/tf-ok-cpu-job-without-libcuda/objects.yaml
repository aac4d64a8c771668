apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-08-25T07:18:04Z'
    generation: 1
    name: ps-coordinator
    namespace: ranking
    resourceVersion: '30998215'
    uid: f5a1943c-3eda-4a45-b577-213ab0600016
  spec:
    tfReplicaSpecs:
      Chief:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - train.py
              image: registry.example.com/ranking/tf:2.4
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 24Gi
      PS:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - train.py
              image: registry.example.com/ranking/tf:2.4
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 24Gi
      Worker:
        replicas: 2
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - train.py
              image: registry.example.com/ranking/tf:2.4
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 24Gi
  status:
    conditions:
    - lastTransitionTime: '2026-08-25T07:18:04Z'
      lastUpdateTime: '2026-08-25T07:18:04Z'
      message: TFJob ranking/ps-coordinator is created.
      reason: TFJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-25T07:18:14Z'
      lastUpdateTime: '2026-08-25T07:18:14Z'
      message: TFJob ranking/ps-coordinator is running.
      reason: TFJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Chief:
        active: 1
      PS:
        active: 1
      Worker:
        active: 2
    startTime: '2026-08-25T07:18:04Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-25T07:18:05Z'
    labels:
      training.kubeflow.org/job-name: ps-coordinator
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: chief
    name: ps-coordinator-chief-0
    namespace: ranking
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: ps-coordinator
      uid: f5a1943c-3eda-4a45-b577-213ab0600016
    resourceVersion: '30999899'
    uid: 961f84fc-6207-4bac-a49f-a528de1f154f
  spec:
    containers:
    - command:
      - python
      - train.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["ps-coordinator-chief-0.ranking.svc:2222"],"ps":["ps-coordinator-ps-0.ranking.svc:2222"],"worker":["ps-coordinator-worker-0.ranking.svc:2222","ps-coordinator-worker-1.ranking.svc:2222"]},"task":{"type":"chief","index":0},"environment":"cloud"}'
      image: registry.example.com/ranking/tf:2.4
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 24Gi
        requests:
          cpu: '8'
          memory: 24Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-14
    priority: 0
    restartPolicy: OnFailure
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T07:18:08Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T07:18:06Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T07:18:13Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T07:18:13Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T07:18:06Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0c63078930d394831634be3a2fb6b389f5f014a5c3c60fcd8b91132782a63119
      image: registry.example.com/ranking/tf:2.4
      imageID: registry.example.com/ranking/tf@sha256:f2f9232103eed52e63e3110da5fdad42f658a59d5c87a9a83bb609f81a13e40a
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-25T07:18:13Z'
    hostIP: 10.20.0.24
    phase: Running
    podIP: 10.42.14.232
    qosClass: Guaranteed
    startTime: '2026-08-25T07:18:06Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-25T07:18:05Z'
    labels:
      training.kubeflow.org/job-name: ps-coordinator
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: ps
    name: ps-coordinator-ps-0
    namespace: ranking
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: ps-coordinator
      uid: f5a1943c-3eda-4a45-b577-213ab0600016
    resourceVersion: '31000906'
    uid: b03e4040-c683-46af-be2a-61922c0fa6c4
  spec:
    containers:
    - command:
      - python
      - train.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["ps-coordinator-chief-0.ranking.svc:2222"],"ps":["ps-coordinator-ps-0.ranking.svc:2222"],"worker":["ps-coordinator-worker-0.ranking.svc:2222","ps-coordinator-worker-1.ranking.svc:2222"]},"task":{"type":"ps","index":0},"environment":"cloud"}'
      image: registry.example.com/ranking/tf:2.4
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 24Gi
        requests:
          cpu: '8'
          memory: 24Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-17
    priority: 0
    restartPolicy: OnFailure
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T07:18:08Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T07:18:06Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T07:18:14Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T07:18:14Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T07:18:06Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://db59e005e4a8317b01e53feca85c9b49314468fbdf292e05abdfce840488a609
      image: registry.example.com/ranking/tf:2.4
      imageID: registry.example.com/ranking/tf@sha256:f2f9232103eed52e63e3110da5fdad42f658a59d5c87a9a83bb609f81a13e40a
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-25T07:18:14Z'
    hostIP: 10.20.0.27
    phase: Running
    podIP: 10.42.17.191
    qosClass: Guaranteed
    startTime: '2026-08-25T07:18:06Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-25T07:18:05Z'
    labels:
      training.kubeflow.org/job-name: ps-coordinator
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: ps-coordinator-worker-0
    namespace: ranking
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: ps-coordinator
      uid: f5a1943c-3eda-4a45-b577-213ab0600016
    resourceVersion: '31001750'
    uid: c7a90cf4-6585-463a-b0d4-c86b085bd526
  spec:
    containers:
    - command:
      - python
      - train.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["ps-coordinator-chief-0.ranking.svc:2222"],"ps":["ps-coordinator-ps-0.ranking.svc:2222"],"worker":["ps-coordinator-worker-0.ranking.svc:2222","ps-coordinator-worker-1.ranking.svc:2222"]},"task":{"type":"worker","index":0},"environment":"cloud"}'
      image: registry.example.com/ranking/tf:2.4
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 24Gi
        requests:
          cpu: '8'
          memory: 24Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-18
    priority: 0
    restartPolicy: OnFailure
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T07:18:08Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T07:18:06Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T07:18:15Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T07:18:15Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T07:18:06Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://672df578f2ebc76b32959c39eb93eadf25600c6b7e7a1d943197984cdfa13a82
      image: registry.example.com/ranking/tf:2.4
      imageID: registry.example.com/ranking/tf@sha256:f2f9232103eed52e63e3110da5fdad42f658a59d5c87a9a83bb609f81a13e40a
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-25T07:18:15Z'
    hostIP: 10.20.0.28
    phase: Running
    podIP: 10.42.18.121
    qosClass: Guaranteed
    startTime: '2026-08-25T07:18:06Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-25T07:18:05Z'
    labels:
      training.kubeflow.org/job-name: ps-coordinator
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: ps-coordinator-worker-1
    namespace: ranking
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: ps-coordinator
      uid: f5a1943c-3eda-4a45-b577-213ab0600016
    resourceVersion: '31002650'
    uid: 8695649d-7c1b-438e-929b-81d7bf46e296
  spec:
    containers:
    - command:
      - python
      - train.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["ps-coordinator-chief-0.ranking.svc:2222"],"ps":["ps-coordinator-ps-0.ranking.svc:2222"],"worker":["ps-coordinator-worker-0.ranking.svc:2222","ps-coordinator-worker-1.ranking.svc:2222"]},"task":{"type":"worker","index":1},"environment":"cloud"}'
      image: registry.example.com/ranking/tf:2.4
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 24Gi
        requests:
          cpu: '8'
          memory: 24Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-20
    priority: 0
    restartPolicy: OnFailure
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T07:18:08Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T07:18:06Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T07:18:16Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T07:18:16Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T07:18:06Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1c32b28cc2f3161aa1db4d411660917aa32ab0fad612d2af8cf26e1d679061d5
      image: registry.example.com/ranking/tf:2.4
      imageID: registry.example.com/ranking/tf@sha256:f2f9232103eed52e63e3110da5fdad42f658a59d5c87a9a83bb609f81a13e40a
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-25T07:18:16Z'
    hostIP: 10.20.0.30
    phase: Running
    podIP: 10.42.20.222
    qosClass: Guaranteed
    startTime: '2026-08-25T07:18:06Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T07:18:05Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: ps-coordinator
    namespace: ranking
    uid: f5a1943c-3eda-4a45-b577-213ab0600016
  kind: Event
  lastTimestamp: '2026-08-25T07:18:05Z'
  message: 'Created pod: ps-coordinator-chief-0'
  metadata:
    creationTimestamp: '2026-08-25T07:18:05Z'
    name: ps-coordinator.18cefb2fed67eb81
    namespace: ranking
    resourceVersion: '30998227'
    uid: d73bfe4f-dde1-4f6a-be3a-cee7348200ce
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T07:18:05Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: ps-coordinator
    namespace: ranking
    uid: f5a1943c-3eda-4a45-b577-213ab0600016
  kind: Event
  lastTimestamp: '2026-08-25T07:18:05Z'
  message: 'Created pod: ps-coordinator-ps-0'
  metadata:
    creationTimestamp: '2026-08-25T07:18:05Z'
    name: ps-coordinator.18cefb2fdf462714
    namespace: ranking
    resourceVersion: '30998317'
    uid: ee3efedc-148e-45c2-b7cb-00494a5431e7
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T07:18:05Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: ps-coordinator
    namespace: ranking
    uid: f5a1943c-3eda-4a45-b577-213ab0600016
  kind: Event
  lastTimestamp: '2026-08-25T07:18:05Z'
  message: 'Created pod: ps-coordinator-worker-0'
  metadata:
    creationTimestamp: '2026-08-25T07:18:05Z'
    name: ps-coordinator.18cefb2ff0895ae2
    namespace: ranking
    resourceVersion: '30998413'
    uid: c1f1d033-2a60-4d86-8493-eb2e88281b17
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T07:18:05Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: ps-coordinator
    namespace: ranking
    uid: f5a1943c-3eda-4a45-b577-213ab0600016
  kind: Event
  lastTimestamp: '2026-08-25T07:18:05Z'
  message: 'Created pod: ps-coordinator-worker-1'
  metadata:
    creationTimestamp: '2026-08-25T07:18:05Z'
    name: ps-coordinator.18cefb2fe62015d5
    namespace: ranking
    resourceVersion: '30998492'
    uid: 3b10b133-afe4-4fb8-8a50-0217833eb349
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T07:18:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ps-coordinator-chief-0
    namespace: ranking
    uid: 961f84fc-6207-4bac-a49f-a528de1f154f
  kind: Event
  lastTimestamp: '2026-08-25T07:18:06Z'
  message: Successfully assigned ranking/ps-coordinator-chief-0 to cpu-node-14
  metadata:
    creationTimestamp: '2026-08-25T07:18:06Z'
    name: ps-coordinator-chief-0.18cefb3026b66279
    namespace: ranking
    resourceVersion: '30998820'
    uid: 89c3ca5f-6380-47fa-b331-adc9db900788
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T07:18:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ps-coordinator-ps-0
    namespace: ranking
    uid: b03e4040-c683-46af-be2a-61922c0fa6c4
  kind: Event
  lastTimestamp: '2026-08-25T07:18:06Z'
  message: Successfully assigned ranking/ps-coordinator-ps-0 to cpu-node-17
  metadata:
    creationTimestamp: '2026-08-25T07:18:06Z'
    name: ps-coordinator-ps-0.18cefb3017fae4d0
    namespace: ranking
    resourceVersion: '31000190'
    uid: 7afe5429-38a9-42f7-9340-a4ec41a084f6
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T07:18:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ps-coordinator-worker-0
    namespace: ranking
    uid: c7a90cf4-6585-463a-b0d4-c86b085bd526
  kind: Event
  lastTimestamp: '2026-08-25T07:18:06Z'
  message: Successfully assigned ranking/ps-coordinator-worker-0 to cpu-node-18
  metadata:
    creationTimestamp: '2026-08-25T07:18:06Z'
    name: ps-coordinator-worker-0.18cefb302881e66f
    namespace: ranking
    resourceVersion: '31000917'
    uid: 1cfbfe9d-6885-4791-9bad-dcada369b98b
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T07:18:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ps-coordinator-worker-1
    namespace: ranking
    uid: 8695649d-7c1b-438e-929b-81d7bf46e296
  kind: Event
  lastTimestamp: '2026-08-25T07:18:06Z'
  message: Successfully assigned ranking/ps-coordinator-worker-1 to cpu-node-20
  metadata:
    creationTimestamp: '2026-08-25T07:18:06Z'
    name: ps-coordinator-worker-1.18cefb3021ea0042
    namespace: ranking
    resourceVersion: '31001810'
    uid: e826163a-3ef7-4115-adae-118be9c41f11
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T07:18:13Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ps-coordinator-chief-0
    namespace: ranking
    uid: 961f84fc-6207-4bac-a49f-a528de1f154f
  kind: Event
  lastTimestamp: '2026-08-25T07:18:13Z'
  message: Container image "registry.example.com/ranking/tf:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-08-25T07:18:13Z'
    name: ps-coordinator-chief-0.18cefb31c94ae712
    namespace: ranking
    resourceVersion: '30999112'
    uid: 4e92d6fa-ea2a-4207-870a-f1f960e23feb
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T07:18:13Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ps-coordinator-chief-0
    namespace: ranking
    uid: 961f84fc-6207-4bac-a49f-a528de1f154f
  kind: Event
  lastTimestamp: '2026-08-25T07:18:13Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-08-25T07:18:13Z'
    name: ps-coordinator-chief-0.18cefb31b6335f3a
    namespace: ranking
    resourceVersion: '30999467'
    uid: c4d9a4b8-cfa4-42c7-9dd2-fe008db11fbf
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T07:18:13Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ps-coordinator-chief-0
    namespace: ranking
    uid: 961f84fc-6207-4bac-a49f-a528de1f154f
  kind: Event
  lastTimestamp: '2026-08-25T07:18:13Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-08-25T07:18:13Z'
    name: ps-coordinator-chief-0.18cefb31cec37722
    namespace: ranking
    resourceVersion: '30999827'
    uid: 986e5f6a-784a-4285-9170-5c17c1359d5d
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T07:18:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ps-coordinator-ps-0
    namespace: ranking
    uid: b03e4040-c683-46af-be2a-61922c0fa6c4
  kind: Event
  lastTimestamp: '2026-08-25T07:18:14Z'
  message: Container image "registry.example.com/ranking/tf:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-08-25T07:18:14Z'
    name: ps-coordinator-ps-0.18cefb32097a9e59
    namespace: ranking
    resourceVersion: '31000543'
    uid: 3b05f4d7-114c-4eff-bf8c-fe6c9109d1ff
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T07:18:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ps-coordinator-ps-0
    namespace: ranking
    uid: b03e4040-c683-46af-be2a-61922c0fa6c4
  kind: Event
  lastTimestamp: '2026-08-25T07:18:14Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-08-25T07:18:14Z'
    name: ps-coordinator-ps-0.18cefb31f9c56c04
    namespace: ranking
    resourceVersion: '31000595'
    uid: cd2caec0-4925-47b0-8a06-b5f74d32c405
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T07:18:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ps-coordinator-ps-0
    namespace: ranking
    uid: b03e4040-c683-46af-be2a-61922c0fa6c4
  kind: Event
  lastTimestamp: '2026-08-25T07:18:14Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-08-25T07:18:14Z'
    name: ps-coordinator-ps-0.18cefb31f3f9b766
    namespace: ranking
    resourceVersion: '31000897'
    uid: 891c50e3-e024-4872-9891-95ba4ef9e830
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T07:18:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ps-coordinator-worker-0
    namespace: ranking
    uid: c7a90cf4-6585-463a-b0d4-c86b085bd526
  kind: Event
  lastTimestamp: '2026-08-25T07:18:15Z'
  message: Container image "registry.example.com/ranking/tf:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-08-25T07:18:15Z'
    name: ps-coordinator-worker-0.18cefb322cfc4b07
    namespace: ranking
    resourceVersion: '31001126'
    uid: 969dc48a-5469-4d80-8906-cd035d3ac233
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T07:18:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ps-coordinator-worker-0
    namespace: ranking
    uid: c7a90cf4-6585-463a-b0d4-c86b085bd526
  kind: Event
  lastTimestamp: '2026-08-25T07:18:15Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-08-25T07:18:15Z'
    name: ps-coordinator-worker-0.18cefb324acb5364
    namespace: ranking
    resourceVersion: '31001241'
    uid: 72b6f746-27b2-4fc9-acf5-4841c9d2d6cf
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T07:18:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ps-coordinator-worker-0
    namespace: ranking
    uid: c7a90cf4-6585-463a-b0d4-c86b085bd526
  kind: Event
  lastTimestamp: '2026-08-25T07:18:15Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-08-25T07:18:15Z'
    name: ps-coordinator-worker-0.18cefb3245583b83
    namespace: ranking
    resourceVersion: '31001603'
    uid: bb49e9c1-ba3f-49e4-8f41-30efebd3610a
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T07:18:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ps-coordinator-worker-1
    namespace: ranking
    uid: 8695649d-7c1b-438e-929b-81d7bf46e296
  kind: Event
  lastTimestamp: '2026-08-25T07:18:16Z'
  message: Container image "registry.example.com/ranking/tf:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-08-25T07:18:16Z'
    name: ps-coordinator-worker-1.18cefb3273dae90f
    namespace: ranking
    resourceVersion: '31002166'
    uid: 30f2d8f9-b9c9-4c7c-8714-bd4b846bcd81
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T07:18:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ps-coordinator-worker-1
    namespace: ranking
    uid: 8695649d-7c1b-438e-929b-81d7bf46e296
  kind: Event
  lastTimestamp: '2026-08-25T07:18:16Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-08-25T07:18:16Z'
    name: ps-coordinator-worker-1.18cefb32851a2490
    namespace: ranking
    resourceVersion: '31002204'
    uid: 1b38412f-58bf-4d42-a919-1cfca2c93e21
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T07:18:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ps-coordinator-worker-1
    namespace: ranking
    uid: 8695649d-7c1b-438e-929b-81d7bf46e296
  kind: Event
  lastTimestamp: '2026-08-25T07:18:16Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-08-25T07:18:16Z'
    name: ps-coordinator-worker-1.18cefb3272f6492e
    namespace: ranking
    resourceVersion: '31002407'
    uid: 5de7f8f7-5fa3-4a17-a9a9-7e9d1c26e0a5
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-20
  type: Normal
kind: List
metadata:
  resourceVersion: ''
