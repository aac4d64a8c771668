apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    name: j
    namespace: default
    uid: 44e1e4f4-5d74-5dd2-903a-44d7581ab92c
    creationTimestamp: '2026-03-02T13:46:40Z'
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
                  nvidia.com/gpu: 1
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
                  nvidia.com/gpu: 1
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
      lastTransitionTime: '2026-03-02T13:46:40Z'
      reason: PyTorchJobCreated
      message: ''
    - type: Running
      status: 'True'
      lastTransitionTime: '2026-03-02T13:46:50Z'
      reason: PyTorchJobRunning
      message: ''
    startTime: '2026-03-02T13:46:40Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-master-0
    namespace: default
    uid: d9b2c112-a945-52ac-bd76-9deab6ed4160
    creationTimestamp: '2026-03-02T13:46:41Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: master
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/job-role: master
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: j
      uid: 44e1e4f4-5d74-5dd2-903a-44d7581ab92c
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
    startTime: '2026-03-02T13:46:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:46:41Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T13:46:46Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: pytorch
      state:
        running:
          startedAt: '2026-03-02T13:47:00Z'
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
    uid: d9b2c112-a945-52ac-bd76-9deab6ed4160
  reason: Pulled
  message: Successfully pulled image "registry.example.com/ml/train:1.0" in 14s
  type: Normal
  firstTimestamp: '2026-03-02T13:46:58Z'
  lastTimestamp: '2026-03-02T13:46:58Z'
  count: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-0
    namespace: default
    uid: f6691c9a-a73f-5e66-bf1f-e754cd10c104
    creationTimestamp: '2026-03-02T13:46:41Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '0'
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: j
      uid: 44e1e4f4-5d74-5dd2-903a-44d7581ab92c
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
    phase: Pending
    podIP: 10.244.2.10
    startTime: '2026-03-02T13:46:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:46:41Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:46:46Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: pytorch
      state:
        waiting:
          reason: ImagePullBackOff
          message: Back-off pulling image "registry.example.com/ml/train:1.0"
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Event
  metadata:
    name: e4
    namespace: default
    uid: e4
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: j-worker-0
    namespace: default
    uid: f6691c9a-a73f-5e66-bf1f-e754cd10c104
  reason: Failed
  message: 'Failed to pull image "registry.example.com/ml/train:1.0": failed to resolve
    reference "registry.example.com/ml/train:1.0": failed to do request: Head "https://registry.example.com/v2/ml/train/manifests/1.0":
    dial tcp: lookup registry.example.com on 10.0.0.2:53: no such host'
  type: Warning
  firstTimestamp: '2026-03-02T13:47:40Z'
  lastTimestamp: '2026-03-02T13:58:00Z'
  count: 1
