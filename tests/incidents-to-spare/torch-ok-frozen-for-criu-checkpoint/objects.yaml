apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    name: j
    namespace: default
    uid: db308460-5f24-57eb-bfd7-5ffe375716e7
    creationTimestamp: '2026-03-02T12:36:40Z'
    labels: {}
  spec:
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            restartPolicy: OnFailure
            containers:
            - name: pytorch
              image: registry.example.com/ml/train:1.0
              resources:
                limits:
                  cpu: 16
                  memory: 64Gi
                  nvidia.com/gpu: 8
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
              command:
              - bash
              - -c
              - torchrun --nproc_per_node=1 train.py
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: data
      Worker:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            restartPolicy: OnFailure
            containers:
            - name: pytorch
              image: registry.example.com/ml/train:1.0
              resources:
                limits:
                  cpu: 16
                  memory: 64Gi
                  nvidia.com/gpu: 8
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
              command:
              - bash
              - -c
              - torchrun --nproc_per_node=1 train.py
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: data
  status:
    conditions:
    - type: Created
      status: 'True'
      lastTransitionTime: '2026-03-02T12:36:40Z'
      reason: PyTorchJobCreated
      message: ''
    - type: Running
      status: 'True'
      lastTransitionTime: '2026-03-02T12:36:50Z'
      reason: PyTorchJobRunning
      message: ''
    startTime: '2026-03-02T12:36:40Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-master-0
    namespace: default
    uid: e492df4b-6b70-59dc-82d1-0c242da69c40
    creationTimestamp: '2026-03-02T12:36:41Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: master
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/job-role: master
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: j
      uid: db308460-5f24-57eb-bfd7-5ffe375716e7
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: pytorch
      image: registry.example.com/ml/train:1.0
      resources:
        limits:
          cpu: 16
          memory: 64Gi
          nvidia.com/gpu: 8
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - torchrun --nproc_per_node=1 train.py
      env:
      - name: MASTER_ADDR
        value: j-master-0
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_ADDR
        value: j-master-0
      - name: PET_MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: PET_NNODES
        value: '2'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-01
  status:
    phase: Running
    podIP: 10.244.1.10
    startTime: '2026-03-02T12:36:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:36:41Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T12:36:46Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: pytorch
      state:
        running:
          startedAt: '2026-03-02T12:36:50Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Event
  metadata:
    name: e2
    namespace: default
    uid: e2
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: j-master-0
    namespace: default
    uid: e492df4b-6b70-59dc-82d1-0c242da69c40
  reason: CheckpointStarted
  message: Container pytorch is frozen for a CRIU checkpoint
  type: Normal
  firstTimestamp: '2026-03-02T13:48:30Z'
  lastTimestamp: '2026-03-02T13:48:30Z'
  count: 1
- apiVersion: v1
  kind: Event
  metadata:
    name: e3
    namespace: default
    uid: e3
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: j-master-0
    namespace: default
    uid: e492df4b-6b70-59dc-82d1-0c242da69c40
  reason: CheckpointInProgress
  message: Wrote 410Gi of 704Gi
  type: Normal
  firstTimestamp: '2026-03-02T13:49:30Z'
  lastTimestamp: '2026-03-02T13:59:40Z'
  count: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-0
    namespace: default
    uid: ff442c35-f3bf-5bdb-9367-4a5736e77955
    creationTimestamp: '2026-03-02T12:36:41Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '0'
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: j
      uid: db308460-5f24-57eb-bfd7-5ffe375716e7
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: pytorch
      image: registry.example.com/ml/train:1.0
      resources:
        limits:
          cpu: 16
          memory: 64Gi
          nvidia.com/gpu: 8
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - torchrun --nproc_per_node=1 train.py
      env:
      - name: MASTER_ADDR
        value: j-master-0
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_ADDR
        value: j-master-0
      - name: PET_MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: PET_NNODES
        value: '2'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-02
  status:
    phase: Running
    podIP: 10.244.2.10
    startTime: '2026-03-02T12:36:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:36:41Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T12:36:46Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: pytorch
      state:
        running:
          startedAt: '2026-03-02T12:36:50Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Event
  metadata:
    name: e5
    namespace: default
    uid: e5
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: j-worker-0
    namespace: default
    uid: ff442c35-f3bf-5bdb-9367-4a5736e77955
  reason: CheckpointStarted
  message: Container pytorch is frozen for a CRIU checkpoint
  type: Normal
  firstTimestamp: '2026-03-02T13:48:30Z'
  lastTimestamp: '2026-03-02T13:48:30Z'
  count: 1
- apiVersion: v1
  kind: Event
  metadata:
    name: e6
    namespace: default
    uid: e6
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: j-worker-0
    namespace: default
    uid: ff442c35-f3bf-5bdb-9367-4a5736e77955
  reason: CheckpointInProgress
  message: Wrote 410Gi of 704Gi
  type: Normal
  firstTimestamp: '2026-03-02T13:49:30Z'
  lastTimestamp: '2026-03-02T13:59:40Z'
  count: 1
