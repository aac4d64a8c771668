apiVersion: v1
kind: List
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    name: dapo-vl
    namespace: ml
    uid: 133492f9-9627-4806-af12-bbc28a01411e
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
            image: registry.example.com/ml/areal:0.4
            resources:
              limits:
                cpu: '64'
                memory: 768Gi
                nvidia.com/gpu: '8'
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
            command:
            - bash
            - -c
            - torchrun --nnodes=2 --nproc_per_node=8 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT /app/dapo.py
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
            image: registry.example.com/ml/areal:0.4
            resources:
              limits:
                cpu: '64'
                memory: 768Gi
                nvidia.com/gpu: '8'
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
            command:
            - bash
            - -c
            - torchrun --nnodes=2 --nproc_per_node=8 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT /app/dapo.py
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
    running: 2
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    name: dapo-vl-133492f9-9627-4806-af12-bbc28a01411e
    namespace: ml
    uid: f6915365-c993-4de9-ab7c-fdc38da538da
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5001'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: dapo-vl
      uid: 133492f9-9627-4806-af12-bbc28a01411e
      controller: true
      blockOwnerDeletion: true
  spec:
    minMember: 2
    queue: default
  status:
    phase: Running
    running: 2
    conditions:
    - type: Scheduled
      status: 'True'
      reason: tasks in gang are ready to be scheduled
      message: ''
      lastTransitionTime: '2026-10-06T08:00:02Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: dapo-vl-master-0
    namespace: ml
    uid: a52d2df5-abbc-4112-9da3-c5278e5092cb
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      volcano.sh/job-name: dapo-vl
      volcano.sh/task-spec: master
      volcano.sh/task-index: '0'
      volcano.sh/queue-name: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: dapo-vl
      uid: 133492f9-9627-4806-af12-bbc28a01411e
      controller: true
      blockOwnerDeletion: true
    annotations:
      scheduling.k8s.io/group-name: dapo-vl-133492f9-9627-4806-af12-bbc28a01411e
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/areal:0.4
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - torchrun --nnodes=2 --nproc_per_node=8 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT /app/dapo.py
      env:
      - name: MASTER_ADDR
        value: dapo-vl-master-0.dapo-vl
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
    hostname: dapo-vl-master-0
    subdomain: dapo-vl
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
      image: registry.example.com/ml/areal:0.4
      containerID: containerd://1518d9748dd97cdafd7a11b76ab2ce736bff0d7470dec6633d60b34bdb5e7cc4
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
    name: dapo-vl-worker-0
    namespace: ml
    uid: 347b2136-1c21-4b27-b9af-86c6bca393b7
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      volcano.sh/job-name: dapo-vl
      volcano.sh/task-spec: worker
      volcano.sh/task-index: '0'
      volcano.sh/queue-name: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: dapo-vl
      uid: 133492f9-9627-4806-af12-bbc28a01411e
      controller: true
      blockOwnerDeletion: true
    annotations:
      scheduling.k8s.io/group-name: dapo-vl-133492f9-9627-4806-af12-bbc28a01411e
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/areal:0.4
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - torchrun --nnodes=2 --nproc_per_node=8 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT /app/dapo.py
      env:
      - name: MASTER_ADDR
        value: dapo-vl-master-0.dapo-vl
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
    hostname: dapo-vl-worker-0
    subdomain: dapo-vl
  status:
    phase: Running
    hostIP: 10.0.0.3
    podIP: 10.244.2.17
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
      image: registry.example.com/ml/areal:0.4
      containerID: containerd://410d2f804168bd230122ee18b5ffa43df292940d8e9fc05b33d0715908d4087c
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:20Z'
