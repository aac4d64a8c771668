apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-04-21T07:17:52Z'
    generation: 1
    name: ddp-roce
    namespace: llm
    resourceVersion: '3720206'
    uid: 9ec9fdf2-4e08-410c-9de7-7f7e81832589
  spec:
    nprocPerNode: '8'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - torchrun
              - /app/train.py
              env:
              - name: NCCL_DEBUG
                value: INFO
              - name: TORCH_NCCL_ASYNC_ERROR_HANDLING
                value: '0'
              image: registry.example.com/ml/train:2.4
              name: pytorch
              resources:
                limits:
                  cpu: '64'
                  memory: 512Gi
                  nvidia.com/gpu: '8'
                  rdma/roce: '1'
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
              - /app/train.py
              env:
              - name: NCCL_DEBUG
                value: INFO
              - name: TORCH_NCCL_ASYNC_ERROR_HANDLING
                value: '0'
              image: registry.example.com/ml/train:2.4
              name: pytorch
              resources:
                limits:
                  cpu: '64'
                  memory: 512Gi
                  nvidia.com/gpu: '8'
                  rdma/roce: '1'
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
    - lastTransitionTime: '2026-04-21T07:17:52Z'
      lastUpdateTime: '2026-04-21T07:17:52Z'
      message: PyTorchJob llm/ddp-roce is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-04-21T07:18:04Z'
      lastUpdateTime: '2026-04-21T07:18:04Z'
      message: PyTorchJob llm/ddp-roce is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
    startTime: '2026-04-21T07:17:52Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T07:17:53Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: ddp-roce
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: ddp-roce-master-0
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: ddp-roce
      uid: 9ec9fdf2-4e08-410c-9de7-7f7e81832589
    resourceVersion: '8891154'
    uid: 4bdb4acd-49fe-46f1-a076-8ba5e9882cf3
  spec:
    containers:
    - command:
      - torchrun
      - /app/train.py
      env:
      - name: NCCL_DEBUG
        value: INFO
      - name: TORCH_NCCL_ASYNC_ERROR_HANDLING
        value: '0'
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: ddp-roce-master-0
      - name: PET_MASTER_ADDR
        value: ddp-roce-master-0
      - name: WORLD_SIZE
        value: '16'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/ml/train:2.4
      name: pytorch
      resources:
        limits:
          cpu: '64'
          memory: 512Gi
          nvidia.com/gpu: '8'
          rdma/roce: '1'
        requests:
          cpu: '64'
          memory: 512Gi
          nvidia.com/gpu: '8'
          rdma/roce: '1'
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
    - lastTransitionTime: '2026-04-21T07:17:53Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-21T07:18:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-21T07:18:00Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-21T07:17:53Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://998f00de05531f5f3e66a8c59e89e7473aee81282588909319c0b5c775abdec9
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-21T07:18:00Z'
    hostIP: 10.0.8.11
    phase: Running
    podIP: 10.42.4.72
    qosClass: Guaranteed
    startTime: '2026-04-21T07:17:53Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T07:17:53Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: ddp-roce
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: ddp-roce-worker-0
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: ddp-roce
      uid: 9ec9fdf2-4e08-410c-9de7-7f7e81832589
    resourceVersion: '7537087'
    uid: bcd5e176-83c2-4e80-99e1-e390c643481c
  spec:
    containers:
    - command:
      - torchrun
      - /app/train.py
      env:
      - name: NCCL_DEBUG
        value: INFO
      - name: TORCH_NCCL_ASYNC_ERROR_HANDLING
        value: '0'
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: ddp-roce-master-0
      - name: PET_MASTER_ADDR
        value: ddp-roce-master-0
      - name: WORLD_SIZE
        value: '16'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/ml/train:2.4
      name: pytorch
      resources:
        limits:
          cpu: '64'
          memory: 512Gi
          nvidia.com/gpu: '8'
          rdma/roce: '1'
        requests:
          cpu: '64'
          memory: 512Gi
          nvidia.com/gpu: '8'
          rdma/roce: '1'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup ddp-roce-master-0; then err=0 && break; fi;echo waiting for master; sleep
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
    - lastTransitionTime: '2026-04-21T07:18:03Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-21T07:18:04Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-21T07:18:04Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-21T07:17:53Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://ab0a24836062181c689f3c5f6228e13f9d7fd0408a96d204fbbb82e48ff84277
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-21T07:18:04Z'
    hostIP: 10.0.8.12
    initContainerStatuses:
    - containerID: containerd://73783ab5d4841d8a55c2bd499850bc90bba801e65fa2674be18356898b2c6e7e
      image: alpine:3.10
      imageID: alpine@sha256:1b9503cdaea42bad75c5204ee4f273ca9025c73e8b42de5b627916e722bd482d
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://73783ab5d4841d8a55c2bd499850bc90bba801e65fa2674be18356898b2c6e7e
          exitCode: 0
          finishedAt: '2026-04-21T07:18:03Z'
          reason: Completed
          startedAt: '2026-04-21T07:17:55Z'
    phase: Running
    podIP: 10.42.5.182
    qosClass: Burstable
    startTime: '2026-04-21T07:17:53Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-21T07:17:53Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ddp-roce-master-0
    namespace: llm
    uid: 4bdb4acd-49fe-46f1-a076-8ba5e9882cf3
  kind: Event
  lastTimestamp: '2026-04-21T07:17:53Z'
  message: Successfully assigned llm/ddp-roce-master-0 to node-15
  metadata:
    creationTimestamp: '2026-04-21T07:17:53Z'
    name: ddp-roce-master-0.c02f63f24090177b
    namespace: llm
    uid: 087944d1-2586-4814-afe3-06e71d9ddb2b
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-21T07:17:53Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: ddp-roce
    namespace: llm
    uid: 9ec9fdf2-4e08-410c-9de7-7f7e81832589
  kind: Event
  lastTimestamp: '2026-04-21T07:17:53Z'
  message: 'Created pod: ddp-roce-master-0'
  metadata:
    creationTimestamp: '2026-04-21T07:17:53Z'
    name: ddp-roce.9b57b7902807591e
    namespace: llm
    uid: f0fd1cac-c380-4f4f-8c6f-dafd837cbb82
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-21T07:17:53Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ddp-roce-worker-0
    namespace: llm
    uid: bcd5e176-83c2-4e80-99e1-e390c643481c
  kind: Event
  lastTimestamp: '2026-04-21T07:17:53Z'
  message: Successfully assigned llm/ddp-roce-worker-0 to node-18
  metadata:
    creationTimestamp: '2026-04-21T07:17:53Z'
    name: ddp-roce-worker-0.ea0fd21028a57fb8
    namespace: llm
    uid: 5bcf21f6-ffa8-4c9b-8732-a783f3c6a85d
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-21T07:17:53Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: ddp-roce
    namespace: llm
    uid: 9ec9fdf2-4e08-410c-9de7-7f7e81832589
  kind: Event
  lastTimestamp: '2026-04-21T07:17:53Z'
  message: 'Created pod: ddp-roce-worker-0'
  metadata:
    creationTimestamp: '2026-04-21T07:17:53Z'
    name: ddp-roce.a8c92e50c08553fa
    namespace: llm
    uid: 5e6027a7-0ae5-43c6-9cfb-850fd5deafc5
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-21T07:18:00Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: ddp-roce-master-0
    namespace: llm
    uid: 4bdb4acd-49fe-46f1-a076-8ba5e9882cf3
  kind: Event
  lastTimestamp: '2026-04-21T07:18:00Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-21T07:18:00Z'
    name: ddp-roce-master-0.487cd77b6b6ac80c
    namespace: llm
    uid: 97225774-0584-41f1-b0a7-751cdb9d308a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-21T07:18:00Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: ddp-roce-master-0
    namespace: llm
    uid: 4bdb4acd-49fe-46f1-a076-8ba5e9882cf3
  kind: Event
  lastTimestamp: '2026-04-21T07:18:00Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-04-21T07:18:00Z'
    name: ddp-roce-master-0.7aa24dc2ebe9b6eb
    namespace: llm
    uid: 0787fc40-9dc1-4950-a3c4-a90f8915b01f
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-21T07:18:00Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: ddp-roce-master-0
    namespace: llm
    uid: 4bdb4acd-49fe-46f1-a076-8ba5e9882cf3
  kind: Event
  lastTimestamp: '2026-04-21T07:18:00Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-04-21T07:18:00Z'
    name: ddp-roce-master-0.dcb238228e53275a
    namespace: llm
    uid: 7c53c9bf-9f47-4e74-8b18-ad734572ade6
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-21T07:18:04Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: ddp-roce-worker-0
    namespace: llm
    uid: bcd5e176-83c2-4e80-99e1-e390c643481c
  kind: Event
  lastTimestamp: '2026-04-21T07:18:04Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-21T07:18:04Z'
    name: ddp-roce-worker-0.85133e9682a941fd
    namespace: llm
    uid: 8088e7ba-06e5-4a5e-814c-ed4ced3d6574
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-21T07:18:04Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: ddp-roce-worker-0
    namespace: llm
    uid: bcd5e176-83c2-4e80-99e1-e390c643481c
  kind: Event
  lastTimestamp: '2026-04-21T07:18:04Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-04-21T07:18:04Z'
    name: ddp-roce-worker-0.ad85cdf1321c3b13
    namespace: llm
    uid: 2086655b-c8ea-43fd-b874-84f01da63db8
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-21T07:18:04Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: ddp-roce-worker-0
    namespace: llm
    uid: bcd5e176-83c2-4e80-99e1-e390c643481c
  kind: Event
  lastTimestamp: '2026-04-21T07:18:04Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-04-21T07:18:04Z'
    name: ddp-roce-worker-0.8a77703d24a99e00
    namespace: llm
    uid: b85ed0dd-5cbc-48e3-9258-333e4690f227
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-18
  type: Normal
kind: List
metadata:
  resourceVersion: ''
