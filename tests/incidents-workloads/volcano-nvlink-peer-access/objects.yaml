apiVersion: v1
kind: List
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    name: video-dit
    namespace: ml
    uid: 6295ae92-58bc-47cf-bc37-2ac9afb5d7c6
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
            image: registry.example.com/ml/megatron:25.09
            resources:
              limits:
                cpu: '64'
                memory: 768Gi
                nvidia.com/gpu: '8'
                rdma/ib: '1'
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
            command:
            - bash
            - -c
            - torchrun --nnodes=2 --nproc_per_node=8 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT /app/pretrain_gpt.py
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
            image: registry.example.com/ml/megatron:25.09
            resources:
              limits:
                cpu: '64'
                memory: 768Gi
                nvidia.com/gpu: '8'
                rdma/ib: '1'
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
            command:
            - bash
            - -c
            - torchrun --nnodes=2 --nproc_per_node=8 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT /app/pretrain_gpt.py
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
      phase: Failed
      lastTransitionTime: '2026-10-06T08:11:24Z'
    minAvailable: 2
    running: 0
    failed: 2
- apiVersion: v1
  kind: Pod
  metadata:
    name: video-dit-master-0
    namespace: ml
    uid: c4bed852-bd66-4516-814d-c0092f098ef3
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      volcano.sh/job-name: video-dit
      volcano.sh/task-spec: master
      volcano.sh/task-index: '0'
      volcano.sh/queue-name: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: video-dit
      uid: 6295ae92-58bc-47cf-bc37-2ac9afb5d7c6
      controller: true
      blockOwnerDeletion: true
    annotations:
      scheduling.k8s.io/group-name: video-dit-6295ae92-58bc-47cf-bc37-2ac9afb5d7c6
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/megatron:25.09
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          rdma/ib: '1'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          rdma/ib: '1'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - torchrun --nnodes=2 --nproc_per_node=8 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT /app/pretrain_gpt.py
      env:
      - name: MASTER_ADDR
        value: video-dit-master-0.video-dit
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
    hostname: video-dit-master-0
    subdomain: video-dit
  status:
    phase: Failed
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
      status: 'False'
      lastTransitionTime: '2026-10-06T08:11:21Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:11:21Z'
      reason: PodFailed
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/megatron:25.09
      containerID: containerd://fce151c0d00eaea6682a5332a9ebbf75166f93a2f060a3fb468288f8f0c9899a
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:11:21Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: video-dit-worker-0
    namespace: ml
    uid: 5ba71fb0-872c-48ce-96da-659accef803f
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      volcano.sh/job-name: video-dit
      volcano.sh/task-spec: worker
      volcano.sh/task-index: '0'
      volcano.sh/queue-name: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: video-dit
      uid: 6295ae92-58bc-47cf-bc37-2ac9afb5d7c6
      controller: true
      blockOwnerDeletion: true
    annotations:
      scheduling.k8s.io/group-name: video-dit-6295ae92-58bc-47cf-bc37-2ac9afb5d7c6
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/megatron:25.09
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          rdma/ib: '1'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          rdma/ib: '1'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - torchrun --nnodes=2 --nproc_per_node=8 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT /app/pretrain_gpt.py
      env:
      - name: MASTER_ADDR
        value: video-dit-master-0.video-dit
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
    hostname: video-dit-worker-0
    subdomain: video-dit
  status:
    phase: Failed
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
      status: 'False'
      lastTransitionTime: '2026-10-06T08:11:15Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:11:15Z'
      reason: PodFailed
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/megatron:25.09
      containerID: containerd://64b9c762f20e9f391777a0fa5623312d8613e3d506582e5e159d6b906f82149c
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:11:15Z'
