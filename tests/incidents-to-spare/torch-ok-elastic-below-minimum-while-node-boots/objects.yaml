apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    name: j
    namespace: default
    uid: 89b79cfa-76b2-5b5c-9458-ae23612ee2b6
    creationTimestamp: '2026-03-02T12:36:40Z'
    labels: {}
  spec:
    pytorchReplicaSpecs:
      Worker:
        replicas: 2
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
                  nvidia.com/gpu: 1
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
              command:
              - bash
              - -c
              - torchrun --nnodes=2:4 --nproc_per_node=1 --max-restarts=100 --rdzv-conf=join_timeout=3600
                train.py
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: data
    elasticPolicy:
      minReplicas: 2
      maxReplicas: 4
      rdzvBackend: c10d
      maxRestarts: 100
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
    name: j-worker-0
    namespace: default
    uid: b76161e3-bfbb-58f2-b784-b69f011651ce
    creationTimestamp: '2026-03-02T12:36:41Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '0'
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: j
      uid: 89b79cfa-76b2-5b5c-9458-ae23612ee2b6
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
          nvidia.com/gpu: 1
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - torchrun --nnodes=2:4 --nproc_per_node=1 --max-restarts=100 --rdzv-conf=join_timeout=3600
        train.py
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
  kind: Pod
  metadata:
    name: j-worker-1
    namespace: default
    uid: 6566ef47-4866-514f-b620-bd3960f49554
    creationTimestamp: '2026-03-02T13:47:00Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '1'
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: j
      uid: 89b79cfa-76b2-5b5c-9458-ae23612ee2b6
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
          nvidia.com/gpu: 1
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - torchrun --nnodes=2:4 --nproc_per_node=1 --max-restarts=100 --rdzv-conf=join_timeout=3600
        train.py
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
        value: '2'
      - name: PET_NODE_RANK
        value: '2'
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
  status:
    phase: Pending
    conditions:
    - type: PodScheduled
      status: 'False'
      lastTransitionTime: '2026-03-02T13:47:00Z'
      reason: Unschedulable
      message: '0/9 nodes are available: 9 Insufficient nvidia.com/gpu.'
- apiVersion: v1
  kind: Event
  metadata:
    name: e3
    namespace: default
    uid: e3
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: j-worker-1
    namespace: default
    uid: 6566ef47-4866-514f-b620-bd3960f49554
  reason: TriggeredScaleUp
  message: 'pod triggered scale-up: [{h100-spot 1->2 (max: 4)}]'
  type: Normal
  firstTimestamp: '2026-03-02T13:59:00Z'
  lastTimestamp: '2026-03-02T13:59:00Z'
  count: 1
