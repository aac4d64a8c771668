apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-04-15T12:37:50Z'
    generation: 1
    name: mnist-ddp
    namespace: default
    resourceVersion: '2416733'
    uid: 3f710d7c-06a4-48b8-b0b8-4143ea5c9cc8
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
              - /app/mnist_ddp.py
              - --backend
              - nccl
              - --epochs
              - '200'
              image: registry.example.com/ml/train:2.4
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 64Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: shm
              - mountPath: /data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: shm
            - name: data
              persistentVolumeClaim:
                claimName: shared-data
      Worker:
        replicas: 3
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - /app/mnist_ddp.py
              - --backend
              - nccl
              - --epochs
              - '200'
              image: registry.example.com/ml/train:2.4
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 64Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: shm
              - mountPath: /data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: shm
            - name: data
              persistentVolumeClaim:
                claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-15T12:37:50Z'
      lastUpdateTime: '2026-04-15T12:37:50Z'
      message: PyTorchJob default/mnist-ddp is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-04-15T12:38:02Z'
      lastUpdateTime: '2026-04-15T12:38:02Z'
      message: PyTorchJob default/mnist-ddp is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 3
    startTime: '2026-04-15T12:37:50Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-15T12:37:51Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: mnist-ddp
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: mnist-ddp-master-0
    namespace: default
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: mnist-ddp
      uid: 3f710d7c-06a4-48b8-b0b8-4143ea5c9cc8
    resourceVersion: '6611847'
    uid: 59ef9ddc-d04b-4a85-ad95-121d0eebcacd
  spec:
    containers:
    - command:
      - python
      - /app/mnist_ddp.py
      - --backend
      - nccl
      - --epochs
      - '200'
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: mnist-ddp-master-0
      - name: PET_MASTER_ADDR
        value: mnist-ddp-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '4'
      image: registry.example.com/ml/train:2.4
      name: pytorch
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    nodeName: node-15
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-15T12:37:51Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-15T12:37:58Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-15T12:37:58Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-15T12:37:51Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1391aa378d44411f0a722d454b67985a94b4d7509d88788ddddc77f16837a37a
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-15T12:37:58Z'
    hostIP: 10.0.8.11
    phase: Running
    podIP: 10.42.4.177
    qosClass: Guaranteed
    startTime: '2026-04-15T12:37:51Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-15T12:37:51Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: mnist-ddp
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: mnist-ddp-worker-0
    namespace: default
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: mnist-ddp
      uid: 3f710d7c-06a4-48b8-b0b8-4143ea5c9cc8
    resourceVersion: '6295097'
    uid: 6af5564a-0e5e-4285-9586-e31664f8225c
  spec:
    containers:
    - command:
      - python
      - /app/mnist_ddp.py
      - --backend
      - nccl
      - --epochs
      - '200'
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: mnist-ddp-master-0
      - name: PET_MASTER_ADDR
        value: mnist-ddp-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '4'
      image: registry.example.com/ml/train:2.4
      name: pytorch
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup mnist-ddp-master-0; then err=0 && break; fi;echo waiting for master; sleep
        2; done; exit $err
      image: alpine:3.10
      name: init-pytorch
    nodeName: node-18
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-15T12:38:01Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-15T12:38:02Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-15T12:38:02Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-15T12:37:51Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://c337135563e3d5922c779b48c0a556a3a5890dadbbf9b187abb80be1dd8a3dff
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-15T12:38:02Z'
    hostIP: 10.0.8.12
    initContainerStatuses:
    - containerID: containerd://5426f6b4837881c8ab82f9a8d43bb5a57c0ee794e7a88d75bea092128de03041
      image: alpine:3.10
      imageID: alpine@sha256:1b9503cdaea42bad75c5204ee4f273ca9025c73e8b42de5b627916e722bd482d
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://5426f6b4837881c8ab82f9a8d43bb5a57c0ee794e7a88d75bea092128de03041
          exitCode: 0
          finishedAt: '2026-04-15T12:38:01Z'
          reason: Completed
          startedAt: '2026-04-15T12:37:53Z'
    phase: Running
    podIP: 10.42.5.167
    qosClass: Burstable
    startTime: '2026-04-15T12:37:51Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-15T12:53:35Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: mnist-ddp
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: mnist-ddp-worker-1
    namespace: default
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: mnist-ddp
      uid: 3f710d7c-06a4-48b8-b0b8-4143ea5c9cc8
    resourceVersion: '6409756'
    uid: 54da4c4a-fd63-4760-a64b-63304b7c01ed
  spec:
    containers:
    - command:
      - python
      - /app/mnist_ddp.py
      - --backend
      - nccl
      - --epochs
      - '200'
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: mnist-ddp-master-0
      - name: PET_MASTER_ADDR
        value: mnist-ddp-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '2'
      - name: PET_NODE_RANK
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '4'
      image: registry.example.com/ml/train:2.4
      name: pytorch
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup mnist-ddp-master-0; then err=0 && break; fi;echo waiting for master; sleep
        2; done; exit $err
      image: alpine:3.10
      name: init-pytorch
    nodeName: node-21
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-15T12:53:44Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-15T12:53:45Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-15T12:53:45Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-15T12:53:35Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://82c8fc1eb744416dc6e0676c3a1904f014e678da9cb943b26a9d7de036cbfa5a
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-15T12:53:45Z'
    hostIP: 10.0.8.13
    initContainerStatuses:
    - containerID: containerd://3ba214e61c8730df7564428094b131fcd9bba2142bb098736e9e6e8f8241c5b4
      image: alpine:3.10
      imageID: alpine@sha256:1b9503cdaea42bad75c5204ee4f273ca9025c73e8b42de5b627916e722bd482d
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://3ba214e61c8730df7564428094b131fcd9bba2142bb098736e9e6e8f8241c5b4
          exitCode: 0
          finishedAt: '2026-04-15T12:53:44Z'
          reason: Completed
          startedAt: '2026-04-15T12:53:37Z'
    phase: Running
    podIP: 10.42.6.74
    qosClass: Burstable
    startTime: '2026-04-15T12:53:35Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-15T12:37:51Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: mnist-ddp
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '2'
      training.kubeflow.org/replica-type: worker
    name: mnist-ddp-worker-2
    namespace: default
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: mnist-ddp
      uid: 3f710d7c-06a4-48b8-b0b8-4143ea5c9cc8
    resourceVersion: '9462769'
    uid: 6a784975-6b1c-4814-aab3-15a172cb6542
  spec:
    containers:
    - command:
      - python
      - /app/mnist_ddp.py
      - --backend
      - nccl
      - --epochs
      - '200'
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: mnist-ddp-master-0
      - name: PET_MASTER_ADDR
        value: mnist-ddp-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '3'
      - name: PET_NODE_RANK
        value: '3'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '4'
      image: registry.example.com/ml/train:2.4
      name: pytorch
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup mnist-ddp-master-0; then err=0 && break; fi;echo waiting for master; sleep
        2; done; exit $err
      image: alpine:3.10
      name: init-pytorch
    nodeName: node-24
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-15T12:38:01Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-15T12:38:02Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-15T12:38:02Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-15T12:37:51Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://53c93d42c4a4cadf5d75250071e486c13a5eb76c89f0d52e5b81af044afbd3cc
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-15T12:38:02Z'
    hostIP: 10.0.8.14
    initContainerStatuses:
    - containerID: containerd://661b90707f20404b623027a22779c77aeb81156acf026bf306791129d2db59ec
      image: alpine:3.10
      imageID: alpine@sha256:1b9503cdaea42bad75c5204ee4f273ca9025c73e8b42de5b627916e722bd482d
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://661b90707f20404b623027a22779c77aeb81156acf026bf306791129d2db59ec
          exitCode: 0
          finishedAt: '2026-04-15T12:38:01Z'
          reason: Completed
          startedAt: '2026-04-15T12:37:53Z'
    phase: Running
    podIP: 10.42.7.160
    qosClass: Burstable
    startTime: '2026-04-15T12:37:51Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:37:51Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-ddp-master-0
    namespace: default
    uid: 59ef9ddc-d04b-4a85-ad95-121d0eebcacd
  kind: Event
  lastTimestamp: '2026-04-15T12:37:51Z'
  message: Successfully assigned default/mnist-ddp-master-0 to node-15
  metadata:
    creationTimestamp: '2026-04-15T12:37:51Z'
    name: mnist-ddp-master-0.0fedb718a8dbf71c
    namespace: default
    uid: 3d142447-8592-4e90-a504-d2acb5a967b7
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:37:51Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: mnist-ddp
    namespace: default
    uid: 3f710d7c-06a4-48b8-b0b8-4143ea5c9cc8
  kind: Event
  lastTimestamp: '2026-04-15T12:37:51Z'
  message: 'Created pod: mnist-ddp-master-0'
  metadata:
    creationTimestamp: '2026-04-15T12:37:51Z'
    name: mnist-ddp.5cd1194377b5d5e0
    namespace: default
    uid: 23519df6-ca35-4d14-ad26-14faf669e614
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:37:51Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-ddp-worker-0
    namespace: default
    uid: 6af5564a-0e5e-4285-9586-e31664f8225c
  kind: Event
  lastTimestamp: '2026-04-15T12:37:51Z'
  message: Successfully assigned default/mnist-ddp-worker-0 to node-18
  metadata:
    creationTimestamp: '2026-04-15T12:37:51Z'
    name: mnist-ddp-worker-0.43f3e1929aa106b4
    namespace: default
    uid: 4958b42a-4dad-4ff0-ad10-ce933d3926cf
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:37:51Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: mnist-ddp
    namespace: default
    uid: 3f710d7c-06a4-48b8-b0b8-4143ea5c9cc8
  kind: Event
  lastTimestamp: '2026-04-15T12:37:51Z'
  message: 'Created pod: mnist-ddp-worker-0'
  metadata:
    creationTimestamp: '2026-04-15T12:37:51Z'
    name: mnist-ddp.a4fc61d54f186444
    namespace: default
    uid: 81104052-2d0b-4ad5-b19b-466d7e44b926
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:37:51Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-ddp-worker-2
    namespace: default
    uid: 6a784975-6b1c-4814-aab3-15a172cb6542
  kind: Event
  lastTimestamp: '2026-04-15T12:37:51Z'
  message: Successfully assigned default/mnist-ddp-worker-2 to node-24
  metadata:
    creationTimestamp: '2026-04-15T12:37:51Z'
    name: mnist-ddp-worker-2.5eb34a57ed92e1a5
    namespace: default
    uid: 7b660731-894e-4a81-a95c-82cc051dbb41
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:37:51Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: mnist-ddp
    namespace: default
    uid: 3f710d7c-06a4-48b8-b0b8-4143ea5c9cc8
  kind: Event
  lastTimestamp: '2026-04-15T12:37:51Z'
  message: 'Created pod: mnist-ddp-worker-2'
  metadata:
    creationTimestamp: '2026-04-15T12:37:51Z'
    name: mnist-ddp.e33e202a822ac5d9
    namespace: default
    uid: 43884c47-6e38-4327-8aaf-9768ca9f7dde
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:37:51Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: mnist-ddp
    namespace: default
    uid: 3f710d7c-06a4-48b8-b0b8-4143ea5c9cc8
  kind: Event
  lastTimestamp: '2026-04-15T12:37:51Z'
  message: 'Created pod: mnist-ddp-worker-1'
  metadata:
    creationTimestamp: '2026-04-15T12:37:51Z'
    name: mnist-ddp.0852ba4db23d68cc
    namespace: default
    uid: 65ea9424-4fbc-41b1-8325-e803ee1ffec5
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:37:58Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: mnist-ddp-master-0
    namespace: default
    uid: 59ef9ddc-d04b-4a85-ad95-121d0eebcacd
  kind: Event
  lastTimestamp: '2026-04-15T12:37:58Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-15T12:37:58Z'
    name: mnist-ddp-master-0.5eca9ca7307027a2
    namespace: default
    uid: 14ad0a89-5fa2-466e-acc7-b55d85372fab
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:37:58Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: mnist-ddp-master-0
    namespace: default
    uid: 59ef9ddc-d04b-4a85-ad95-121d0eebcacd
  kind: Event
  lastTimestamp: '2026-04-15T12:37:58Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-04-15T12:37:58Z'
    name: mnist-ddp-master-0.fc8e5a9b73234c99
    namespace: default
    uid: 7a39662a-a588-4bfa-88d9-afa0a4aa58d6
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:37:58Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: mnist-ddp-master-0
    namespace: default
    uid: 59ef9ddc-d04b-4a85-ad95-121d0eebcacd
  kind: Event
  lastTimestamp: '2026-04-15T12:37:58Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-04-15T12:37:58Z'
    name: mnist-ddp-master-0.fdfb905658d47621
    namespace: default
    uid: f0a4eb89-c5e2-4a5f-847c-495f68810461
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:38:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: mnist-ddp-worker-0
    namespace: default
    uid: 6af5564a-0e5e-4285-9586-e31664f8225c
  kind: Event
  lastTimestamp: '2026-04-15T12:38:02Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-15T12:38:02Z'
    name: mnist-ddp-worker-0.2736c46050cc189e
    namespace: default
    uid: 6f320d78-00f5-43f5-8209-280228bf6c87
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:38:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: mnist-ddp-worker-0
    namespace: default
    uid: 6af5564a-0e5e-4285-9586-e31664f8225c
  kind: Event
  lastTimestamp: '2026-04-15T12:38:02Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-04-15T12:38:02Z'
    name: mnist-ddp-worker-0.27757efb39c85f8b
    namespace: default
    uid: a15502ec-8e63-4bde-9898-353f7cc73efe
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:38:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: mnist-ddp-worker-0
    namespace: default
    uid: 6af5564a-0e5e-4285-9586-e31664f8225c
  kind: Event
  lastTimestamp: '2026-04-15T12:38:02Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-04-15T12:38:02Z'
    name: mnist-ddp-worker-0.a663b745107f46c2
    namespace: default
    uid: 1f15e3d6-2097-4b77-b12b-ad7803f0b994
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:38:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: mnist-ddp-worker-2
    namespace: default
    uid: 6a784975-6b1c-4814-aab3-15a172cb6542
  kind: Event
  lastTimestamp: '2026-04-15T12:38:02Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-15T12:38:02Z'
    name: mnist-ddp-worker-2.1e2358c560d8e9a7
    namespace: default
    uid: 3cf9f564-97f9-4d67-92b1-349337c6426a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:38:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: mnist-ddp-worker-2
    namespace: default
    uid: 6a784975-6b1c-4814-aab3-15a172cb6542
  kind: Event
  lastTimestamp: '2026-04-15T12:38:02Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-04-15T12:38:02Z'
    name: mnist-ddp-worker-2.ad6f88e1d849c800
    namespace: default
    uid: 910204a2-71c7-44ca-a461-909e2a11c9f5
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:38:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: mnist-ddp-worker-2
    namespace: default
    uid: 6a784975-6b1c-4814-aab3-15a172cb6542
  kind: Event
  lastTimestamp: '2026-04-15T12:38:02Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-04-15T12:38:02Z'
    name: mnist-ddp-worker-2.62d8f0aba8ddca56
    namespace: default
    uid: 707fa368-a40b-42a4-9ba1-5f019187d485
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:53:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: mnist-ddp-worker-1
    namespace: default
    uid: c158fbf2-0463-49cc-b848-cd255a57df27
  kind: Event
  lastTimestamp: '2026-04-15T12:53:02Z'
  message: Stopping container pytorch
  metadata:
    creationTimestamp: '2026-04-15T12:53:02Z'
    name: mnist-ddp-worker-1.802922476d326346
    namespace: default
    uid: e9036efa-ab5b-4ed6-aa4e-992da40ac1f0
  reason: Killing
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:53:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-ddp-worker-1
    namespace: default
    uid: 54da4c4a-fd63-4760-a64b-63304b7c01ed
  kind: Event
  lastTimestamp: '2026-04-15T12:53:35Z'
  message: Successfully assigned default/mnist-ddp-worker-1 to node-21
  metadata:
    creationTimestamp: '2026-04-15T12:53:35Z'
    name: mnist-ddp-worker-1.a652ac3a35fbb338
    namespace: default
    uid: 2a08f934-9332-4bd0-8a8b-849409d88f29
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:53:35Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: mnist-ddp
    namespace: default
    uid: 3f710d7c-06a4-48b8-b0b8-4143ea5c9cc8
  kind: Event
  lastTimestamp: '2026-04-15T12:53:35Z'
  message: 'Created pod: mnist-ddp-worker-1'
  metadata:
    creationTimestamp: '2026-04-15T12:53:35Z'
    name: mnist-ddp.0f006d25aac64c2b
    namespace: default
    uid: 764d3f19-e878-41c9-bc18-6f1e78b3c3c7
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:53:45Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: mnist-ddp-worker-1
    namespace: default
    uid: 54da4c4a-fd63-4760-a64b-63304b7c01ed
  kind: Event
  lastTimestamp: '2026-04-15T12:53:45Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-15T12:53:45Z'
    name: mnist-ddp-worker-1.184fa2d9e00d946c
    namespace: default
    uid: 9ca03cf8-ed0d-4981-84b7-916279fde50b
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:53:45Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: mnist-ddp-worker-1
    namespace: default
    uid: 54da4c4a-fd63-4760-a64b-63304b7c01ed
  kind: Event
  lastTimestamp: '2026-04-15T12:53:45Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-04-15T12:53:45Z'
    name: mnist-ddp-worker-1.cc4d8ab6f322ae84
    namespace: default
    uid: 0f11afde-040d-4491-a0b3-898e9323456e
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-15T12:53:45Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: mnist-ddp-worker-1
    namespace: default
    uid: 54da4c4a-fd63-4760-a64b-63304b7c01ed
  kind: Event
  lastTimestamp: '2026-04-15T12:53:45Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-04-15T12:53:45Z'
    name: mnist-ddp-worker-1.a33cca8d7f9cf111
    namespace: default
    uid: f6d6ec94-0fec-4256-9d15-a8143a8e7890
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-21
  type: Normal
kind: List
metadata:
  resourceVersion: ''
