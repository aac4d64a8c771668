apiVersion: v1
kind: List
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    name: lora-vgpu
    namespace: ml
    uid: be1e1a39-50f3-44d0-bb07-0c6e92485536
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    schedulerName: volcano
    queue: default
    minAvailable: 2
    maxRetry: 3
    plugins:
      pytorch:
      - --master=master
      - --worker=worker
      - --port=23456
      svc: []
    tasks:
    - name: master
      replicas: 1
      template:
        spec:
          containers:
          - name: trainer
            image: registry.example.com/ml/trl:0.24
            resources:
              limits:
                cpu: '8'
                memory: 64Gi
                volcano.sh/vgpu-number: '1'
                volcano.sh/vgpu-cores: '100'
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
            command:
            - bash
            - -c
            - torchrun --nnodes=2 --nproc_per_node=1 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT sft.py
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: shared
          restartPolicy: Never
    - name: worker
      replicas: 1
      template:
        spec:
          containers:
          - name: trainer
            image: registry.example.com/ml/trl:0.24
            resources:
              limits:
                cpu: '8'
                memory: 64Gi
                volcano.sh/vgpu-number: '1'
                volcano.sh/vgpu-cores: '100'
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
            command:
            - bash
            - -c
            - torchrun --nnodes=2 --nproc_per_node=1 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT sft.py
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: shared
          restartPolicy: Never
  status:
    state:
      phase: Running
      lastTransitionTime: '2026-10-06T08:00:21Z'
    minAvailable: 2
    running: 1
    failed: 1
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    name: lora-vgpu-be1e1a39-50f3-44d0-bb07-0c6e92485536
    namespace: ml
    uid: 3cb46581-d497-4dea-8909-24566dbc0f14
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5001'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: lora-vgpu
      uid: be1e1a39-50f3-44d0-bb07-0c6e92485536
      controller: true
      blockOwnerDeletion: true
  spec:
    minMember: 2
    queue: default
  status:
    phase: Running
    running: 1
    conditions:
    - type: Scheduled
      status: 'True'
      reason: tasks in gang are ready to be scheduled
      message: ''
      lastTransitionTime: '2026-10-06T08:00:02Z'
    failed: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: lora-vgpu-master-0
    namespace: ml
    uid: b507ab17-ec79-4008-a4a8-9c7e72faba9f
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      volcano.sh/job-name: lora-vgpu
      volcano.sh/task-spec: master
      volcano.sh/task-index: '0'
      volcano.sh/queue-name: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: lora-vgpu
      uid: be1e1a39-50f3-44d0-bb07-0c6e92485536
      controller: true
      blockOwnerDeletion: true
    annotations:
      scheduling.k8s.io/group-name: lora-vgpu-be1e1a39-50f3-44d0-bb07-0c6e92485536
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/trl:0.24
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
          volcano.sh/vgpu-number: '1'
          volcano.sh/vgpu-cores: '100'
        requests:
          cpu: '8'
          memory: 64Gi
          volcano.sh/vgpu-number: '1'
          volcano.sh/vgpu-cores: '100'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - torchrun --nnodes=2 --nproc_per_node=1 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT sft.py
      env:
      - name: MASTER_ADDR
        value: lora-vgpu-master-0.lora-vgpu
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '0'
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: shared
    restartPolicy: Never
    nodeName: node-01
    schedulerName: volcano
    hostname: lora-vgpu-master-0
    subdomain: lora-vgpu
  status:
    phase: Running
    hostIP: 10.0.0.2
    podIP: 10.244.1.17
    startTime: '2026-10-06T08:00:02Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:01Z'
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:02Z'
    - type: ContainersReady
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:20Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:20Z'
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/trl:0.24
      containerID: containerd://22b177b3731f989dc55c91cdacee5193926d4e42d0b595552996972210f72de2
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:20Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: lora-vgpu-worker-0
    namespace: ml
    uid: 95712a87-d4a6-412a-9a10-1e5f3941e43a
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      volcano.sh/job-name: lora-vgpu
      volcano.sh/task-spec: worker
      volcano.sh/task-index: '0'
      volcano.sh/queue-name: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: lora-vgpu
      uid: be1e1a39-50f3-44d0-bb07-0c6e92485536
      controller: true
      blockOwnerDeletion: true
    annotations:
      scheduling.k8s.io/group-name: lora-vgpu-be1e1a39-50f3-44d0-bb07-0c6e92485536
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/trl:0.24
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
          volcano.sh/vgpu-number: '1'
          volcano.sh/vgpu-cores: '100'
        requests:
          cpu: '8'
          memory: 64Gi
          volcano.sh/vgpu-number: '1'
          volcano.sh/vgpu-cores: '100'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - torchrun --nnodes=2 --nproc_per_node=1 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT sft.py
      env:
      - name: MASTER_ADDR
        value: lora-vgpu-master-0.lora-vgpu
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '1'
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: shared
    restartPolicy: Never
    nodeName: node-02
    schedulerName: volcano
    hostname: lora-vgpu-worker-0
    subdomain: lora-vgpu
  status:
    phase: Failed
    reason: UnexpectedAdmissionError
    message: 'Pod was rejected: Allocate failed due to requested number of devices unavailable for volcano.sh/vgpu-cores. Requested:
      100, Available: 0, which is unexpected'
    startTime: '2026-10-06T08:00:02Z'
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/trl:0.24
      ready: false
      started: false
      restartCount: 0
      state:
        terminated:
          exitCode: 137
          reason: ContainerStatusUnknown
          message: The container could not be located when the pod was terminated
          startedAt: null
          finishedAt: null
- apiVersion: v1
  kind: Event
  metadata:
    name: lora-vgpu-worker-0.086c85c2e56b2549
    namespace: ml
    uid: 238ec22d-4023-4a3c-b93b-f385bae37ece
    creationTimestamp: '2026-10-06T08:00:02Z'
    resourceVersion: '5004'
  type: Warning
  reason: UnexpectedAdmissionError
  message: 'Allocate failed due to requested number of devices unavailable for volcano.sh/vgpu-cores. Requested: 100, Available: 0,
    which is unexpected'
  count: 1
  firstTimestamp: '2026-10-06T08:00:02Z'
  lastTimestamp: '2026-10-06T08:00:02Z'
  source:
    component: kubelet
    host: node-02
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lora-vgpu-worker-0
    namespace: ml
    uid: 95712a87-d4a6-412a-9a10-1e5f3941e43a
