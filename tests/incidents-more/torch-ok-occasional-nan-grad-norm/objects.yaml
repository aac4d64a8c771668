apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-05-01T09:49:55Z'
    generation: 1
    name: tablemaster
    namespace: ocr
    resourceVersion: '1363060'
    uid: 41586419-1621-4d90-a6b0-2e2dd030e86f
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
              - configs/table_master.py
              - --launcher
              - pytorch
              image: registry.example.com/ml/train:2.4
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
                  nvidia.com/gpu: '2'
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
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - torchrun
              - tools/train.py
              - configs/table_master.py
              - --launcher
              - pytorch
              image: registry.example.com/ml/train:2.4
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
                  nvidia.com/gpu: '2'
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
    - lastTransitionTime: '2026-05-01T09:49:55Z'
      lastUpdateTime: '2026-05-01T09:49:55Z'
      message: PyTorchJob ocr/tablemaster is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-05-01T09:50:07Z'
      lastUpdateTime: '2026-05-01T09:50:07Z'
      message: PyTorchJob ocr/tablemaster is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
    startTime: '2026-05-01T09:49:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-01T09:49:56Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: tablemaster
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: tablemaster-master-0
    namespace: ocr
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: tablemaster
      uid: 41586419-1621-4d90-a6b0-2e2dd030e86f
    resourceVersion: '2934641'
    uid: d034ad09-a60b-464d-b341-556200f17225
  spec:
    containers:
    - command:
      - torchrun
      - tools/train.py
      - configs/table_master.py
      - --launcher
      - pytorch
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: tablemaster-master-0
      - name: PET_MASTER_ADDR
        value: tablemaster-master-0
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
      image: registry.example.com/ml/train:2.4
      name: pytorch
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    nodeName: node-13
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
    - lastTransitionTime: '2026-05-01T09:49:56Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-01T09:50:03Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-01T09:50:03Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-05-01T09:49:56Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://6887351cef5414d4e2a941b4010cd4c8e1bf141fcafc72f38a9da6ee5ed1c747
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-01T09:50:03Z'
    hostIP: 10.0.8.11
    phase: Running
    podIP: 10.42.4.170
    qosClass: Guaranteed
    startTime: '2026-05-01T09:49:56Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-05-01T09:49:56Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: tablemaster
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: tablemaster-worker-0
    namespace: ocr
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: tablemaster
      uid: 41586419-1621-4d90-a6b0-2e2dd030e86f
    resourceVersion: '6271613'
    uid: ecd75921-9c39-4e2e-bbda-a2357470746a
  spec:
    containers:
    - command:
      - torchrun
      - tools/train.py
      - configs/table_master.py
      - --launcher
      - pytorch
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: tablemaster-master-0
      - name: PET_MASTER_ADDR
        value: tablemaster-master-0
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
      image: registry.example.com/ml/train:2.4
      name: pytorch
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup tablemaster-master-0; then err=0 && break; fi;echo waiting for master; sleep
        2; done; exit $err
      image: alpine:3.10
      name: init-pytorch
    nodeName: node-16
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
    - lastTransitionTime: '2026-05-01T09:50:06Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-05-01T09:50:07Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-05-01T09:50:07Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-05-01T09:49:56Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0be899c838276c27dc53853574687219b55fbbfda01ad0ece7d22598ac46ae74
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-05-01T09:50:07Z'
    hostIP: 10.0.8.12
    initContainerStatuses:
    - containerID: containerd://1d7055b979dbaba688ca6959b2d014674d9182151982cd5e11e674d66e155832
      image: alpine:3.10
      imageID: alpine@sha256:1b9503cdaea42bad75c5204ee4f273ca9025c73e8b42de5b627916e722bd482d
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://1d7055b979dbaba688ca6959b2d014674d9182151982cd5e11e674d66e155832
          exitCode: 0
          finishedAt: '2026-05-01T09:50:06Z'
          reason: Completed
          startedAt: '2026-05-01T09:49:58Z'
    phase: Running
    podIP: 10.42.5.128
    qosClass: Burstable
    startTime: '2026-05-01T09:49:56Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-01T09:49:56Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tablemaster-master-0
    namespace: ocr
    uid: d034ad09-a60b-464d-b341-556200f17225
  kind: Event
  lastTimestamp: '2026-05-01T09:49:56Z'
  message: Successfully assigned ocr/tablemaster-master-0 to node-13
  metadata:
    creationTimestamp: '2026-05-01T09:49:56Z'
    name: tablemaster-master-0.b1b89eef17bc4c85
    namespace: ocr
    uid: a22df3d2-3c40-43f0-8430-620dc52d02de
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-01T09:49:56Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: tablemaster
    namespace: ocr
    uid: 41586419-1621-4d90-a6b0-2e2dd030e86f
  kind: Event
  lastTimestamp: '2026-05-01T09:49:56Z'
  message: 'Created pod: tablemaster-master-0'
  metadata:
    creationTimestamp: '2026-05-01T09:49:56Z'
    name: tablemaster.9ed15d30992a231f
    namespace: ocr
    uid: ab6828f9-efdb-442f-be4a-1bdc616e03cc
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-01T09:49:56Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tablemaster-worker-0
    namespace: ocr
    uid: ecd75921-9c39-4e2e-bbda-a2357470746a
  kind: Event
  lastTimestamp: '2026-05-01T09:49:56Z'
  message: Successfully assigned ocr/tablemaster-worker-0 to node-16
  metadata:
    creationTimestamp: '2026-05-01T09:49:56Z'
    name: tablemaster-worker-0.39de68d7210d8a4f
    namespace: ocr
    uid: 6a6add33-87ff-433c-b681-dbd09fe1577b
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-01T09:49:56Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: tablemaster
    namespace: ocr
    uid: 41586419-1621-4d90-a6b0-2e2dd030e86f
  kind: Event
  lastTimestamp: '2026-05-01T09:49:56Z'
  message: 'Created pod: tablemaster-worker-0'
  metadata:
    creationTimestamp: '2026-05-01T09:49:56Z'
    name: tablemaster.e69ff0262226d284
    namespace: ocr
    uid: 65b7688b-60a5-4b9d-b341-2fcd4ca5112b
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-01T09:50:03Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: tablemaster-master-0
    namespace: ocr
    uid: d034ad09-a60b-464d-b341-556200f17225
  kind: Event
  lastTimestamp: '2026-05-01T09:50:03Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-05-01T09:50:03Z'
    name: tablemaster-master-0.100dfe15473e5c15
    namespace: ocr
    uid: 6b34e946-44cd-4fe9-b6ef-6489d97ac6be
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-01T09:50:03Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: tablemaster-master-0
    namespace: ocr
    uid: d034ad09-a60b-464d-b341-556200f17225
  kind: Event
  lastTimestamp: '2026-05-01T09:50:03Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-05-01T09:50:03Z'
    name: tablemaster-master-0.385124392380cb89
    namespace: ocr
    uid: d9051327-ce3b-4b6c-b0e8-9a937d75f27f
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-01T09:50:03Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: tablemaster-master-0
    namespace: ocr
    uid: d034ad09-a60b-464d-b341-556200f17225
  kind: Event
  lastTimestamp: '2026-05-01T09:50:03Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-05-01T09:50:03Z'
    name: tablemaster-master-0.b2c03753644ae389
    namespace: ocr
    uid: 70c95e1a-0c9a-443a-8260-aa4753262b81
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-01T09:50:07Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: tablemaster-worker-0
    namespace: ocr
    uid: ecd75921-9c39-4e2e-bbda-a2357470746a
  kind: Event
  lastTimestamp: '2026-05-01T09:50:07Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-05-01T09:50:07Z'
    name: tablemaster-worker-0.0eca0f92b8fdfc15
    namespace: ocr
    uid: bfe8be6d-2ba8-4f47-bd1a-124d1431da1e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-01T09:50:07Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: tablemaster-worker-0
    namespace: ocr
    uid: ecd75921-9c39-4e2e-bbda-a2357470746a
  kind: Event
  lastTimestamp: '2026-05-01T09:50:07Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-05-01T09:50:07Z'
    name: tablemaster-worker-0.6c2e8a73a70a4ff8
    namespace: ocr
    uid: e7979662-5241-452b-8e5f-681c0a8c1357
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-05-01T09:50:07Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: tablemaster-worker-0
    namespace: ocr
    uid: ecd75921-9c39-4e2e-bbda-a2357470746a
  kind: Event
  lastTimestamp: '2026-05-01T09:50:07Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-05-01T09:50:07Z'
    name: tablemaster-worker-0.4d3eab1c3884fd96
    namespace: ocr
    uid: 17908eb5-d792-45ca-b17f-9abff8ba729b
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
kind: List
metadata:
  resourceVersion: ''
