apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-08-23T08:30:31Z'
    generation: 1
    name: resnet-ddp
    namespace: vision
    resourceVersion: '55993766'
    uid: a6d3044b-f740-4aed-b63f-0cb8a2dc0d8b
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
              - train.py
              - --backend
              - nccl
              image: registry.example.com/vision/classify:torch1.9
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
              - mountPath: /mnt/data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - name: data
              persistentVolumeClaim:
                claimName: imagenet
      Worker:
        replicas: 2
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - train.py
              - --backend
              - nccl
              image: registry.example.com/vision/classify:torch1.9
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
              - mountPath: /mnt/data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - name: data
              persistentVolumeClaim:
                claimName: imagenet
  status:
    conditions:
    - lastTransitionTime: '2026-08-23T08:30:31Z'
      lastUpdateTime: '2026-08-23T08:30:31Z'
      message: PyTorchJob resnet-ddp is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-23T08:30:41Z'
      lastUpdateTime: '2026-08-23T08:30:41Z'
      message: PyTorchJob resnet-ddp is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 2
    startTime: '2026-08-23T08:30:31Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-23T08:30:32Z'
    labels:
      training.kubeflow.org/job-name: resnet-ddp
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: resnet-ddp-master-0
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: resnet-ddp
      uid: a6d3044b-f740-4aed-b63f-0cb8a2dc0d8b
    resourceVersion: '55995662'
    uid: 6b21aeee-4124-4ee1-a41f-8c280320746a
  spec:
    containers:
    - command:
      - python
      - train.py
      - --backend
      - nccl
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: resnet-ddp-master-0
      - name: PET_MASTER_ADDR
        value: resnet-ddp-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/vision/classify:torch1.9
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-17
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
    - name: data
      persistentVolumeClaim:
        claimName: imagenet
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-23T08:30:35Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-23T08:30:33Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-23T08:30:40Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-23T08:30:40Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-23T08:30:33Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0b00d5655c27a63773d7f84b7b22c16971a034d0a13d1b11ac202f2bbe4ec3a7
      image: registry.example.com/vision/classify:torch1.9
      imageID: registry.example.com/vision/classify@sha256:7fee4253868dfc848bde6b8ee8f32ccdc3e371c8f202c023f8b15f8f0fa6fa75
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-23T08:30:40Z'
    hostIP: 10.20.0.27
    phase: Running
    podIP: 10.42.17.121
    qosClass: Guaranteed
    startTime: '2026-08-23T08:30:33Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-23T08:30:32Z'
    labels:
      training.kubeflow.org/job-name: resnet-ddp
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: resnet-ddp-worker-0
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: resnet-ddp
      uid: a6d3044b-f740-4aed-b63f-0cb8a2dc0d8b
    resourceVersion: '55996662'
    uid: 395ab16b-e431-4c92-bae9-d2b36487991a
  spec:
    containers:
    - command:
      - python
      - train.py
      - --backend
      - nccl
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: resnet-ddp-master-0
      - name: PET_MASTER_ADDR
        value: resnet-ddp-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/vision/classify:torch1.9
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup resnet-ddp-master-0; then err=0 && break; fi;echo waiting for master; sleep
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
    nodeName: gpu-node-21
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
    - name: data
      persistentVolumeClaim:
        claimName: imagenet
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-23T08:30:35Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-23T08:30:44Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-23T08:30:45Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-23T08:30:45Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-23T08:30:33Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://689663cafaf7739c92ee15666fc418521d8842d12b6691f7d71ff24a20f1aaf1
      image: registry.example.com/vision/classify:torch1.9
      imageID: registry.example.com/vision/classify@sha256:7fee4253868dfc848bde6b8ee8f32ccdc3e371c8f202c023f8b15f8f0fa6fa75
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-23T08:30:45Z'
    hostIP: 10.20.0.31
    initContainerStatuses:
    - containerID: containerd://5f5edc50ca62b5edf402cdb30a910d81bf6908184773917fdf1ce5e89f0686dd
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://5f5edc50ca62b5edf402cdb30a910d81bf6908184773917fdf1ce5e89f0686dd
          exitCode: 0
          finishedAt: '2026-08-23T08:30:44Z'
          reason: Completed
          startedAt: '2026-08-23T08:30:42Z'
    phase: Running
    podIP: 10.42.21.136
    qosClass: Burstable
    startTime: '2026-08-23T08:30:33Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-23T09:04:31Z'
    labels:
      training.kubeflow.org/job-name: resnet-ddp
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: resnet-ddp-worker-1
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: resnet-ddp
      uid: a6d3044b-f740-4aed-b63f-0cb8a2dc0d8b
    resourceVersion: '55997492'
    uid: eeb58983-ea44-4b56-9acb-e6d965f7abd6
  spec:
    containers:
    - command:
      - python
      - train.py
      - --backend
      - nccl
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: resnet-ddp-master-0
      - name: PET_MASTER_ADDR
        value: resnet-ddp-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '2'
      - name: PET_NODE_RANK
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/vision/classify:torch1.9
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup resnet-ddp-master-0; then err=0 && break; fi;echo waiting for master; sleep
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
    nodeName: gpu-node-41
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
    - name: data
      persistentVolumeClaim:
        claimName: imagenet
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-23T09:04:34Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-23T09:04:43Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-23T09:04:44Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-23T09:04:44Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-23T09:04:32Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://65962dd134c20f2cd29597d1890af12b8c640a45ae981188e129df018ddef11f
      image: registry.example.com/vision/classify:torch1.9
      imageID: registry.example.com/vision/classify@sha256:7fee4253868dfc848bde6b8ee8f32ccdc3e371c8f202c023f8b15f8f0fa6fa75
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-23T09:04:44Z'
    hostIP: 10.20.0.34
    initContainerStatuses:
    - containerID: containerd://294fdd16106c5e4a06fcaefdaf88f5af033725d067d799ee57430fb465447d81
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://294fdd16106c5e4a06fcaefdaf88f5af033725d067d799ee57430fb465447d81
          exitCode: 0
          finishedAt: '2026-08-23T09:04:43Z'
          reason: Completed
          startedAt: '2026-08-23T09:04:41Z'
    phase: Running
    podIP: 10.42.24.61
    qosClass: Burstable
    startTime: '2026-08-23T09:04:32Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-23T08:30:32Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: resnet-ddp
    namespace: vision
    uid: a6d3044b-f740-4aed-b63f-0cb8a2dc0d8b
  kind: Event
  lastTimestamp: '2026-08-23T08:30:32Z'
  message: 'Created pod: resnet-ddp-master-0'
  metadata:
    creationTimestamp: '2026-08-23T08:30:32Z'
    name: resnet-ddp.18ce61fad5065c68
    namespace: vision
    resourceVersion: '55994091'
    uid: a016e7b4-610a-476a-a6f9-601f564b3aca
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-23T08:30:32Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: resnet-ddp
    namespace: vision
    uid: a6d3044b-f740-4aed-b63f-0cb8a2dc0d8b
  kind: Event
  lastTimestamp: '2026-08-23T08:30:32Z'
  message: 'Created pod: resnet-ddp-worker-0'
  metadata:
    creationTimestamp: '2026-08-23T08:30:32Z'
    name: resnet-ddp.18ce61fad35f48a2
    namespace: vision
    resourceVersion: '55994453'
    uid: 9526164b-d1de-4d0d-9453-a08c1f45ec16
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-23T08:30:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-ddp-master-0
    namespace: vision
    uid: 6b21aeee-4124-4ee1-a41f-8c280320746a
  kind: Event
  lastTimestamp: '2026-08-23T08:30:33Z'
  message: Successfully assigned vision/resnet-ddp-master-0 to gpu-node-17
  metadata:
    creationTimestamp: '2026-08-23T08:30:33Z'
    name: resnet-ddp-master-0.18ce61fb13c3c336
    namespace: vision
    resourceVersion: '55995398'
    uid: f0a0d638-7f41-4f05-be76-986a7eb7267a
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-23T08:30:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-ddp-worker-0
    namespace: vision
    uid: 395ab16b-e431-4c92-bae9-d2b36487991a
  kind: Event
  lastTimestamp: '2026-08-23T08:30:33Z'
  message: Successfully assigned vision/resnet-ddp-worker-0 to gpu-node-21
  metadata:
    creationTimestamp: '2026-08-23T08:30:33Z'
    name: resnet-ddp-worker-0.18ce61fb14443e1a
    namespace: vision
    resourceVersion: '55995900'
    uid: 59d3b45c-24a0-44e3-b61b-72596978961f
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-23T08:30:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-ddp-master-0
    namespace: vision
    uid: 6b21aeee-4124-4ee1-a41f-8c280320746a
  kind: Event
  lastTimestamp: '2026-08-23T08:30:40Z'
  message: Container image "registry.example.com/vision/classify:torch1.9" already present on machine
  metadata:
    creationTimestamp: '2026-08-23T08:30:40Z'
    name: resnet-ddp-master-0.18ce61fcc8dcb4bf
    namespace: vision
    resourceVersion: '55995438'
    uid: d816f76b-c5ae-442b-b39d-7efcaa27e4b4
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-23T08:30:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-ddp-master-0
    namespace: vision
    uid: 6b21aeee-4124-4ee1-a41f-8c280320746a
  kind: Event
  lastTimestamp: '2026-08-23T08:30:40Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-08-23T08:30:40Z'
    name: resnet-ddp-master-0.18ce61fcc4f95008
    namespace: vision
    resourceVersion: '55995446'
    uid: 805df3e6-9775-451b-ac41-0b5e42752659
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-23T08:30:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-ddp-master-0
    namespace: vision
    uid: 6b21aeee-4124-4ee1-a41f-8c280320746a
  kind: Event
  lastTimestamp: '2026-08-23T08:30:40Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-08-23T08:30:40Z'
    name: resnet-ddp-master-0.18ce61fcc73529ef
    namespace: vision
    resourceVersion: '55995598'
    uid: 69952468-7b34-4e2d-b1c5-0d24f05447c7
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-23T08:30:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-ddp-worker-0
    namespace: vision
    uid: 395ab16b-e431-4c92-bae9-d2b36487991a
  kind: Event
  lastTimestamp: '2026-08-23T08:30:45Z'
  message: Container image "registry.example.com/vision/classify:torch1.9" already present on machine
  metadata:
    creationTimestamp: '2026-08-23T08:30:45Z'
    name: resnet-ddp-worker-0.18ce61fdf3d96989
    namespace: vision
    resourceVersion: '55996122'
    uid: 2030c6f6-124f-4397-951d-1525e3391409
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-23T08:30:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-ddp-worker-0
    namespace: vision
    uid: 395ab16b-e431-4c92-bae9-d2b36487991a
  kind: Event
  lastTimestamp: '2026-08-23T08:30:45Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-08-23T08:30:45Z'
    name: resnet-ddp-worker-0.18ce61fdef610739
    namespace: vision
    resourceVersion: '55996424'
    uid: 91fd49fc-5aa6-4eac-bf43-e4ec399e5e83
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-23T08:30:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-ddp-worker-0
    namespace: vision
    uid: 395ab16b-e431-4c92-bae9-d2b36487991a
  kind: Event
  lastTimestamp: '2026-08-23T08:30:45Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-08-23T08:30:45Z'
    name: resnet-ddp-worker-0.18ce61fdf3bcb686
    namespace: vision
    resourceVersion: '55996629'
    uid: 9edc8a77-6900-46fe-90b8-a1fd72e55ec1
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-23T09:04:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-ddp-worker-1
    namespace: vision
    uid: 3f046af7-3890-45bc-a53f-6984ebd0f312
  kind: Event
  lastTimestamp: '2026-08-23T09:04:00Z'
  message: Stopping container pytorch
  metadata:
    creationTimestamp: '2026-08-23T09:04:00Z'
    name: resnet-ddp-worker-1.18ce63ce5bc5658b
    namespace: vision
    resourceVersion: '55995143'
    uid: 6928c619-d89b-4075-b7fe-6b158cd43402
  reason: Killing
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-08-23T08:30:32Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: resnet-ddp
    namespace: vision
    uid: a6d3044b-f740-4aed-b63f-0cb8a2dc0d8b
  kind: Event
  lastTimestamp: '2026-08-23T09:04:31Z'
  message: 'Created pod: resnet-ddp-worker-1'
  metadata:
    creationTimestamp: '2026-08-23T08:30:32Z'
    name: resnet-ddp.18ce61fae99d32ff
    namespace: vision
    resourceVersion: '55994752'
    uid: 9d14c4a5-7736-4764-aa7d-00ef3031c192
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-23T09:04:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-ddp-worker-1
    namespace: vision
    uid: eeb58983-ea44-4b56-9acb-e6d965f7abd6
  kind: Event
  lastTimestamp: '2026-08-23T09:04:32Z'
  message: Successfully assigned vision/resnet-ddp-worker-1 to gpu-node-41
  metadata:
    creationTimestamp: '2026-08-23T09:04:32Z'
    name: resnet-ddp-worker-1.18ce63d5e92f58ae
    namespace: vision
    resourceVersion: '55996972'
    uid: 85ef658f-d637-4c66-8ec0-4ab9495efecc
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-23T09:04:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-ddp-worker-1
    namespace: vision
    uid: eeb58983-ea44-4b56-9acb-e6d965f7abd6
  kind: Event
  lastTimestamp: '2026-08-23T09:04:44Z'
  message: Container image "registry.example.com/vision/classify:torch1.9" already present on machine
  metadata:
    creationTimestamp: '2026-08-23T09:04:44Z'
    name: resnet-ddp-worker-1.18ce63d8984309dc
    namespace: vision
    resourceVersion: '55997070'
    uid: 7ff3774f-ba90-4372-87a1-b52b2448e7f7
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-41
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-23T09:04:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-ddp-worker-1
    namespace: vision
    uid: eeb58983-ea44-4b56-9acb-e6d965f7abd6
  kind: Event
  lastTimestamp: '2026-08-23T09:04:44Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-08-23T09:04:44Z'
    name: resnet-ddp-worker-1.18ce63d8b1fbd1bb
    namespace: vision
    resourceVersion: '55997410'
    uid: 2c45403b-8e02-4768-b70d-cf871012cdd1
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-41
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-23T09:04:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-ddp-worker-1
    namespace: vision
    uid: eeb58983-ea44-4b56-9acb-e6d965f7abd6
  kind: Event
  lastTimestamp: '2026-08-23T09:04:44Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-08-23T09:04:44Z'
    name: resnet-ddp-worker-1.18ce63d8b4c80a66
    namespace: vision
    resourceVersion: '55997436'
    uid: a3794a89-fb51-4881-a6dd-eee418163d39
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-41
  type: Normal
kind: List
metadata:
  resourceVersion: ''
