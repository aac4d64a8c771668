apiVersion: v1
kind: List
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    name: gpt-scale
    namespace: ml
    uid: 65b1d8b2-d1b9-4cef-8f30-81ce0d92f8f9
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    schedulerName: volcano
    queue: default
    minAvailable: 3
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
                rdma/hca: '1'
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
            command:
            - bash
            - -c
            - torchrun --nnodes=3 --nproc_per_node=8 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT pretrain_gpt.py
            env:
            - name: NCCL_DEBUG
              value: WARN
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: shared
          restartPolicy: Never
    - name: worker
      replicas: 2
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
                rdma/hca: '1'
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
            command:
            - bash
            - -c
            - torchrun --nnodes=3 --nproc_per_node=8 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT pretrain_gpt.py
            env:
            - name: NCCL_DEBUG
              value: WARN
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
      lastTransitionTime: '2026-10-06T08:20:14Z'
    minAvailable: 3
    running: 0
    failed: 3
- apiVersion: v1
  kind: Pod
  metadata:
    name: gpt-scale-master-0
    namespace: ml
    uid: 1e66ea9f-c070-4995-a307-d1959bd5ddfb
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      volcano.sh/job-name: gpt-scale
      volcano.sh/task-spec: master
      volcano.sh/task-index: '0'
      volcano.sh/queue-name: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: gpt-scale
      uid: 65b1d8b2-d1b9-4cef-8f30-81ce0d92f8f9
      controller: true
      blockOwnerDeletion: true
    annotations:
      scheduling.k8s.io/group-name: gpt-scale-65b1d8b2-d1b9-4cef-8f30-81ce0d92f8f9
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/megatron:25.09
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          rdma/hca: '1'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          rdma/hca: '1'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - torchrun --nnodes=3 --nproc_per_node=8 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT pretrain_gpt.py
      env:
      - name: NCCL_DEBUG
        value: WARN
      - name: MASTER_ADDR
        value: gpt-scale-master-0.gpt-scale
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '3'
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
    hostname: gpt-scale-master-0
    subdomain: gpt-scale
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
      lastTransitionTime: '2026-10-06T08:20:04Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:20:04Z'
      reason: PodFailed
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/megatron:25.09
      containerID: containerd://7639ce19de19d9f4ce7812bccaadb9489defc69ede17e31a38518386980e6307
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:20:04Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: gpt-scale-worker-0
    namespace: ml
    uid: 0778ad6e-1901-421f-847e-32aba90435f0
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      volcano.sh/job-name: gpt-scale
      volcano.sh/task-spec: worker
      volcano.sh/task-index: '0'
      volcano.sh/queue-name: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: gpt-scale
      uid: 65b1d8b2-d1b9-4cef-8f30-81ce0d92f8f9
      controller: true
      blockOwnerDeletion: true
    annotations:
      scheduling.k8s.io/group-name: gpt-scale-65b1d8b2-d1b9-4cef-8f30-81ce0d92f8f9
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/megatron:25.09
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          rdma/hca: '1'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          rdma/hca: '1'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - torchrun --nnodes=3 --nproc_per_node=8 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT pretrain_gpt.py
      env:
      - name: NCCL_DEBUG
        value: WARN
      - name: MASTER_ADDR
        value: gpt-scale-master-0.gpt-scale
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '3'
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
    hostname: gpt-scale-worker-0
    subdomain: gpt-scale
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
      lastTransitionTime: '2026-10-06T08:20:11Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:20:11Z'
      reason: PodFailed
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/megatron:25.09
      containerID: containerd://089735ad104f4f513aed06bebe72f2cb8f08e83559ae6fdc5cdbf1cd0ade549e
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:20:11Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: gpt-scale-worker-1
    namespace: ml
    uid: 8f73e684-cd37-4baa-8246-c925937f1dcd
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5004'
    labels:
      volcano.sh/job-name: gpt-scale
      volcano.sh/task-spec: worker
      volcano.sh/task-index: '1'
      volcano.sh/queue-name: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: gpt-scale
      uid: 65b1d8b2-d1b9-4cef-8f30-81ce0d92f8f9
      controller: true
      blockOwnerDeletion: true
    annotations:
      scheduling.k8s.io/group-name: gpt-scale-65b1d8b2-d1b9-4cef-8f30-81ce0d92f8f9
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/megatron:25.09
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          rdma/hca: '1'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          rdma/hca: '1'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - torchrun --nnodes=3 --nproc_per_node=8 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT pretrain_gpt.py
      env:
      - name: NCCL_DEBUG
        value: WARN
      - name: MASTER_ADDR
        value: gpt-scale-master-0.gpt-scale
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '2'
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: shared
    restartPolicy: Never
    nodeName: node-03
    schedulerName: volcano
    hostname: gpt-scale-worker-1
    subdomain: gpt-scale
  status:
    phase: Failed
    hostIP: 10.0.0.4
    podIP: 10.244.3.17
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
      lastTransitionTime: '2026-10-06T08:20:12Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:20:12Z'
      reason: PodFailed
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/megatron:25.09
      containerID: containerd://79da5a753ba169ffd6fdd604d3d668240e999f9caee283679e859ecc5514cccc
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:20:12Z'
