apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-10-19T01:30:49Z'
    generation: 1
    name: ddp-hello
    namespace: default
    resourceVersion: '77715340'
    uid: 3a73a5fe-e446-41bf-9e2a-76e6a011c3b3
  spec:
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - /workspace/ddp.py
              - --epochs
              - '90'
              image: registry.example.com/ml/ddp-example:1.13
              name: pytorch
              resources:
                limits:
                  cpu: '64'
                  memory: 256Gi
                  nvidia.com/gpu: '8'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
      Worker:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - /workspace/ddp.py
              - --epochs
              - '90'
              image: registry.example.com/ml/ddp-example:1.13
              name: pytorch
              resources:
                limits:
                  cpu: '64'
                  memory: 256Gi
                  nvidia.com/gpu: '8'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
  status:
    conditions:
    - lastTransitionTime: '2026-10-19T01:30:49Z'
      lastUpdateTime: '2026-10-19T01:30:49Z'
      message: PyTorchJob ddp-hello is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-19T01:30:59Z'
      lastUpdateTime: '2026-10-19T01:30:59Z'
      message: PyTorchJob ddp-hello is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
    startTime: '2026-10-19T01:30:49Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-19T01:30:50Z'
    labels:
      training.kubeflow.org/job-name: ddp-hello
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: ddp-hello-master-0
    namespace: default
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: ddp-hello
      uid: 3a73a5fe-e446-41bf-9e2a-76e6a011c3b3
    resourceVersion: '77716896'
    uid: fd59e579-1df4-4c6a-b0f0-6ca75cf19115
  spec:
    containers:
    - command:
      - python
      - /workspace/ddp.py
      - --epochs
      - '90'
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: ddp-hello-master-0
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '0'
      image: registry.example.com/ml/ddp-example:1.13
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '64'
          memory: 256Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 256Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-07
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
    volumes:
    - emptyDir:
        medium: Memory
      name: dshm
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:30:53Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:30:51Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:30:58Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:30:58Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:30:51Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://dbe65fc63eb9af3bef41e6e89e05f335851d3db6ed0264ca5e526232e0a5a6d1
      image: registry.example.com/ml/ddp-example:1.13
      imageID: registry.example.com/ml/ddp-example@sha256:caf229738d403ea7e0326e4048066cb959b4a797015c32cac1e1a8256a98ce40
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-19T01:30:58Z'
    hostIP: 10.20.0.17
    phase: Running
    podIP: 10.42.7.124
    qosClass: Guaranteed
    startTime: '2026-10-19T01:30:51Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-19T01:30:50Z'
    labels:
      training.kubeflow.org/job-name: ddp-hello
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: ddp-hello-worker-0
    namespace: default
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: ddp-hello
      uid: 3a73a5fe-e446-41bf-9e2a-76e6a011c3b3
    resourceVersion: '77717646'
    uid: 46f91422-7765-4e9b-aa41-ae2da9bb5b6e
  spec:
    containers:
    - command:
      - python
      - /workspace/ddp.py
      - --epochs
      - '90'
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: ddp-hello-master-0
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '1'
      image: registry.example.com/ml/ddp-example:1.13
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '64'
          memory: 256Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 256Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup ddp-hello-master-0; then err=0 && break; fi;echo waiting for master; sleep
        2; done; exit $err
      image: alpine:3.10
      imagePullPolicy: IfNotPresent
      name: init-pytorch
      resources:
        limits:
          cpu: 100m
          memory: 20Mi
        requests:
          cpu: 50m
          memory: 10Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-10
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
    volumes:
    - emptyDir:
        medium: Memory
      name: dshm
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:30:53Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:31:02Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:31:03Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:31:03Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:30:51Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://6c92ea9efcff1e438ff8e1a411df8f2f21d937336a56dce694e87c45be1813cf
      image: registry.example.com/ml/ddp-example:1.13
      imageID: registry.example.com/ml/ddp-example@sha256:caf229738d403ea7e0326e4048066cb959b4a797015c32cac1e1a8256a98ce40
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-19T01:31:03Z'
    hostIP: 10.20.0.20
    initContainerStatuses:
    - containerID: containerd://5e088c708e64a851c39fb003a09e6a40e300df9c44d716a6ff72508ae3c04a04
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://5e088c708e64a851c39fb003a09e6a40e300df9c44d716a6ff72508ae3c04a04
          exitCode: 0
          finishedAt: '2026-10-19T01:31:02Z'
          reason: Completed
          startedAt: '2026-10-19T01:31:00Z'
    phase: Running
    podIP: 10.42.10.103
    qosClass: Burstable
    startTime: '2026-10-19T01:30:51Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T01:30:50Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: ddp-hello
    namespace: default
    uid: 3a73a5fe-e446-41bf-9e2a-76e6a011c3b3
  kind: Event
  lastTimestamp: '2026-10-19T01:30:50Z'
  message: 'Created pod: ddp-hello-master-0'
  metadata:
    creationTimestamp: '2026-10-19T01:30:50Z'
    name: ddp-hello.18dfca281ae0c4dd
    namespace: default
    resourceVersion: '77715626'
    uid: fa497413-d0e3-4a23-81c0-9f7d7f7add7e
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T01:30:50Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: ddp-hello
    namespace: default
    uid: 3a73a5fe-e446-41bf-9e2a-76e6a011c3b3
  kind: Event
  lastTimestamp: '2026-10-19T01:30:50Z'
  message: 'Created pod: ddp-hello-worker-0'
  metadata:
    creationTimestamp: '2026-10-19T01:30:50Z'
    name: ddp-hello.18dfca28090bbc2a
    namespace: default
    resourceVersion: '77715705'
    uid: 1a1ea0c4-ab2e-4085-a49c-1962e92a030b
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T01:30:51Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ddp-hello-master-0
    namespace: default
    uid: fd59e579-1df4-4c6a-b0f0-6ca75cf19115
  kind: Event
  lastTimestamp: '2026-10-19T01:30:51Z'
  message: Successfully assigned default/ddp-hello-master-0 to gpu-node-07
  metadata:
    creationTimestamp: '2026-10-19T01:30:51Z'
    name: ddp-hello-master-0.18dfca285ba6b123
    namespace: default
    resourceVersion: '77716090'
    uid: be0263ba-d905-440e-b0e4-bd207c87a50e
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T01:30:51Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ddp-hello-worker-0
    namespace: default
    uid: 46f91422-7765-4e9b-aa41-ae2da9bb5b6e
  kind: Event
  lastTimestamp: '2026-10-19T01:30:51Z'
  message: Successfully assigned default/ddp-hello-worker-0 to gpu-node-10
  metadata:
    creationTimestamp: '2026-10-19T01:30:51Z'
    name: ddp-hello-worker-0.18dfca28558f8df5
    namespace: default
    resourceVersion: '77717046'
    uid: 625c5b12-b373-45ff-8529-46a107560b3b
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T01:30:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ddp-hello-master-0
    namespace: default
    uid: fd59e579-1df4-4c6a-b0f0-6ca75cf19115
  kind: Event
  lastTimestamp: '2026-10-19T01:30:58Z'
  message: Container image "registry.example.com/ml/ddp-example:1.13" already present on machine
  metadata:
    creationTimestamp: '2026-10-19T01:30:58Z'
    name: ddp-hello-master-0.18dfca2a01e71eef
    namespace: default
    resourceVersion: '77716210'
    uid: dd9e568f-c987-47da-b08a-d25dc2232398
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T01:30:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ddp-hello-master-0
    namespace: default
    uid: fd59e579-1df4-4c6a-b0f0-6ca75cf19115
  kind: Event
  lastTimestamp: '2026-10-19T01:30:58Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-10-19T01:30:58Z'
    name: ddp-hello-master-0.18dfca29e611404f
    namespace: default
    resourceVersion: '77716313'
    uid: 521b855e-28d7-46b7-90d8-ace3675feac9
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T01:30:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ddp-hello-master-0
    namespace: default
    uid: fd59e579-1df4-4c6a-b0f0-6ca75cf19115
  kind: Event
  lastTimestamp: '2026-10-19T01:30:58Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-10-19T01:30:58Z'
    name: ddp-hello-master-0.18dfca29ef0dfeda
    namespace: default
    resourceVersion: '77716584'
    uid: d1bfa5d2-6fcf-4b0f-bf24-4fe1287411e5
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T01:31:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ddp-hello-worker-0
    namespace: default
    uid: 46f91422-7765-4e9b-aa41-ae2da9bb5b6e
  kind: Event
  lastTimestamp: '2026-10-19T01:31:03Z'
  message: Container image "registry.example.com/ml/ddp-example:1.13" already present on machine
  metadata:
    creationTimestamp: '2026-10-19T01:31:03Z'
    name: ddp-hello-worker-0.18dfca2b1275af69
    namespace: default
    resourceVersion: '77717270'
    uid: 69e02719-e014-42de-9416-28ef95f35513
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T01:31:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ddp-hello-worker-0
    namespace: default
    uid: 46f91422-7765-4e9b-aa41-ae2da9bb5b6e
  kind: Event
  lastTimestamp: '2026-10-19T01:31:03Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-10-19T01:31:03Z'
    name: ddp-hello-worker-0.18dfca2b2e7993d7
    namespace: default
    resourceVersion: '77717288'
    uid: ef627dd0-5e4b-426b-b2d5-999c243c5c91
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T01:31:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ddp-hello-worker-0
    namespace: default
    uid: 46f91422-7765-4e9b-aa41-ae2da9bb5b6e
  kind: Event
  lastTimestamp: '2026-10-19T01:31:03Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-10-19T01:31:03Z'
    name: ddp-hello-worker-0.18dfca2b297da072
    namespace: default
    resourceVersion: '77717467'
    uid: 9a44650f-6faf-487e-9750-dd6e3b8e6e28
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
kind: List
metadata:
  resourceVersion: ''
