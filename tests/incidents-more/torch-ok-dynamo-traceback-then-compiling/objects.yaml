apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-09-20T03:33:36Z'
    generation: 1
    name: stylegan-compile
    namespace: gen
    resourceVersion: '76545247'
    uid: e39138d0-b559-4984-a5e3-5572ded7bab0
  spec:
    nprocPerNode: '2'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - torchrun
              - tools/train.py
              - configs/stylegan2.py
              - --cfg-options
              - compile=True
              image: registry.example.com/gen/mmagic:pt2.0
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '2'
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
              - torchrun
              - tools/train.py
              - configs/stylegan2.py
              - --cfg-options
              - compile=True
              image: registry.example.com/gen/mmagic:pt2.0
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
  status:
    conditions:
    - lastTransitionTime: '2026-09-20T03:33:36Z'
      lastUpdateTime: '2026-09-20T03:33:36Z'
      message: PyTorchJob stylegan-compile is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-09-20T03:33:46Z'
      lastUpdateTime: '2026-09-20T03:33:46Z'
      message: PyTorchJob stylegan-compile is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
    startTime: '2026-09-20T03:33:36Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-20T03:33:37Z'
    labels:
      training.kubeflow.org/job-name: stylegan-compile
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: stylegan-compile-master-0
    namespace: gen
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: stylegan-compile
      uid: e39138d0-b559-4984-a5e3-5572ded7bab0
    resourceVersion: '76546364'
    uid: 8844cbd3-86a5-47dc-9db8-fe6006e65e31
  spec:
    containers:
    - command:
      - torchrun
      - tools/train.py
      - configs/stylegan2.py
      - --cfg-options
      - compile=True
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: stylegan-compile-master-0
      - name: PET_MASTER_ADDR
        value: stylegan-compile-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: '2'
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/gen/mmagic:pt2.0
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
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
      lastTransitionTime: '2026-09-20T03:33:40Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T03:33:38Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T03:33:45Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T03:33:45Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T03:33:38Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://17dae6deb27dfea1dd1b6464b25302fec4ba8214240d29110b3953f9b9cb0024
      image: registry.example.com/gen/mmagic:pt2.0
      imageID: registry.example.com/gen/mmagic@sha256:03908903d824ea786da99b6b54918174ae14a2fbd024308d48388553ae83d2c1
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-20T03:33:45Z'
    hostIP: 10.20.0.17
    phase: Running
    podIP: 10.42.7.163
    qosClass: Guaranteed
    startTime: '2026-09-20T03:33:38Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-20T03:33:37Z'
    labels:
      training.kubeflow.org/job-name: stylegan-compile
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: stylegan-compile-worker-0
    namespace: gen
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: stylegan-compile
      uid: e39138d0-b559-4984-a5e3-5572ded7bab0
    resourceVersion: '76547575'
    uid: 44be6861-78d3-4981-a3ab-ddceef6c6cf5
  spec:
    containers:
    - command:
      - torchrun
      - tools/train.py
      - configs/stylegan2.py
      - --cfg-options
      - compile=True
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: stylegan-compile-master-0
      - name: PET_MASTER_ADDR
        value: stylegan-compile-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: '2'
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/gen/mmagic:pt2.0
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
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
      - err=1;for i in $(seq 100); do if nslookup stylegan-compile-master-0; then err=0 && break; fi;echo waiting for master;
        sleep 2; done; exit $err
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
    nodeName: gpu-node-09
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
      lastTransitionTime: '2026-09-20T03:33:40Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T03:33:49Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T03:33:50Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T03:33:50Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T03:33:38Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://6db40650880fcddaeb692bc21cc1ef7c9a1edfcf82b47652bc37906504e1a2e0
      image: registry.example.com/gen/mmagic:pt2.0
      imageID: registry.example.com/gen/mmagic@sha256:03908903d824ea786da99b6b54918174ae14a2fbd024308d48388553ae83d2c1
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-20T03:33:50Z'
    hostIP: 10.20.0.19
    initContainerStatuses:
    - containerID: containerd://04cd5548f52e7d3f13a799d5fee8ff4abfcedf9c6ed2c71c27b11e0441e65239
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://04cd5548f52e7d3f13a799d5fee8ff4abfcedf9c6ed2c71c27b11e0441e65239
          exitCode: 0
          finishedAt: '2026-09-20T03:33:49Z'
          reason: Completed
          startedAt: '2026-09-20T03:33:47Z'
    phase: Running
    podIP: 10.42.9.186
    qosClass: Burstable
    startTime: '2026-09-20T03:33:38Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T03:33:37Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: stylegan-compile
    namespace: gen
    uid: e39138d0-b559-4984-a5e3-5572ded7bab0
  kind: Event
  lastTimestamp: '2026-09-20T03:33:37Z'
  message: 'Created pod: stylegan-compile-master-0'
  metadata:
    creationTimestamp: '2026-09-20T03:33:37Z'
    name: stylegan-compile.18d6ea06e9dedc51
    namespace: gen
    resourceVersion: '76545273'
    uid: 11c64ae5-3725-4d7c-a621-6e5eb7d3f8c4
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T03:33:37Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: stylegan-compile
    namespace: gen
    uid: e39138d0-b559-4984-a5e3-5572ded7bab0
  kind: Event
  lastTimestamp: '2026-09-20T03:33:37Z'
  message: 'Created pod: stylegan-compile-worker-0'
  metadata:
    creationTimestamp: '2026-09-20T03:33:37Z'
    name: stylegan-compile.18d6ea06d70d097e
    namespace: gen
    resourceVersion: '76545534'
    uid: f4fa5644-1071-45ac-8733-5cc3c12b8318
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T03:33:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: stylegan-compile-master-0
    namespace: gen
    uid: 8844cbd3-86a5-47dc-9db8-fe6006e65e31
  kind: Event
  lastTimestamp: '2026-09-20T03:33:38Z'
  message: Successfully assigned gen/stylegan-compile-master-0 to gpu-node-07
  metadata:
    creationTimestamp: '2026-09-20T03:33:38Z'
    name: stylegan-compile-master-0.18d6ea0723a0d999
    namespace: gen
    resourceVersion: '76545600'
    uid: 53da8c7b-956a-47c5-b2d6-58a06ed02ee3
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T03:33:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: stylegan-compile-worker-0
    namespace: gen
    uid: 44be6861-78d3-4981-a3ab-ddceef6c6cf5
  kind: Event
  lastTimestamp: '2026-09-20T03:33:38Z'
  message: Successfully assigned gen/stylegan-compile-worker-0 to gpu-node-09
  metadata:
    creationTimestamp: '2026-09-20T03:33:38Z'
    name: stylegan-compile-worker-0.18d6ea071776f0cf
    namespace: gen
    resourceVersion: '76546407'
    uid: 8adbaa4a-39f3-413a-a179-81f08ea69631
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T03:33:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: stylegan-compile-master-0
    namespace: gen
    uid: 8844cbd3-86a5-47dc-9db8-fe6006e65e31
  kind: Event
  lastTimestamp: '2026-09-20T03:33:45Z'
  message: Container image "registry.example.com/gen/mmagic:pt2.0" already present on machine
  metadata:
    creationTimestamp: '2026-09-20T03:33:45Z'
    name: stylegan-compile-master-0.18d6ea08b5f4b035
    namespace: gen
    resourceVersion: '76545728'
    uid: 462d1828-728a-4f6e-82fa-9d035d1eeefd
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T03:33:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: stylegan-compile-master-0
    namespace: gen
    uid: 8844cbd3-86a5-47dc-9db8-fe6006e65e31
  kind: Event
  lastTimestamp: '2026-09-20T03:33:45Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-09-20T03:33:45Z'
    name: stylegan-compile-master-0.18d6ea08d06cbbb4
    namespace: gen
    resourceVersion: '76545934'
    uid: db862c67-1884-451c-886c-756fd6e435bd
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T03:33:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: stylegan-compile-master-0
    namespace: gen
    uid: 8844cbd3-86a5-47dc-9db8-fe6006e65e31
  kind: Event
  lastTimestamp: '2026-09-20T03:33:45Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-09-20T03:33:45Z'
    name: stylegan-compile-master-0.18d6ea08ca697a14
    namespace: gen
    resourceVersion: '76546047'
    uid: 239b985c-d3ae-4a36-91e9-2683480390ff
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T03:33:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: stylegan-compile-worker-0
    namespace: gen
    uid: 44be6861-78d3-4981-a3ab-ddceef6c6cf5
  kind: Event
  lastTimestamp: '2026-09-20T03:33:50Z'
  message: Container image "registry.example.com/gen/mmagic:pt2.0" already present on machine
  metadata:
    creationTimestamp: '2026-09-20T03:33:50Z'
    name: stylegan-compile-worker-0.18d6ea09f7b67b40
    namespace: gen
    resourceVersion: '76546775'
    uid: 14739d8a-db02-4c77-be08-d99566aa6f2b
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T03:33:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: stylegan-compile-worker-0
    namespace: gen
    uid: 44be6861-78d3-4981-a3ab-ddceef6c6cf5
  kind: Event
  lastTimestamp: '2026-09-20T03:33:50Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-09-20T03:33:50Z'
    name: stylegan-compile-worker-0.18d6ea09df429270
    namespace: gen
    resourceVersion: '76547134'
    uid: b93a7754-ff56-4709-802f-40eeb1fad379
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T03:33:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: stylegan-compile-worker-0
    namespace: gen
    uid: 44be6861-78d3-4981-a3ab-ddceef6c6cf5
  kind: Event
  lastTimestamp: '2026-09-20T03:33:50Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-09-20T03:33:50Z'
    name: stylegan-compile-worker-0.18d6ea09ef920846
    namespace: gen
    resourceVersion: '76547497'
    uid: 21d3c50d-dafc-4faf-b1bb-86b862e40a7e
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
kind: List
metadata:
  resourceVersion: ''
