apiVersion: v1
kind: List
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    name: pretrain
    namespace: ml
    uid: 2b3f88d7-25ac-439e-8491-dc6b48c3ea0b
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
            image: registry.example.com/ml/megatron:25.11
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
              --save /data/ckpt --save-interval 100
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
            image: registry.example.com/ml/megatron:25.11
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
              --save /data/ckpt --save-interval 100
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
      lastTransitionTime: '2026-10-06T08:10:03Z'
    minAvailable: 3
    running: 0
    failed: 3
- apiVersion: v1
  kind: Pod
  metadata:
    name: pretrain-master-0
    namespace: ml
    uid: 3f0febee-1234-493b-a952-a17e4e39e2a7
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      volcano.sh/job-name: pretrain
      volcano.sh/task-spec: master
      volcano.sh/task-index: '0'
      volcano.sh/queue-name: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: pretrain
      uid: 2b3f88d7-25ac-439e-8491-dc6b48c3ea0b
      controller: true
      blockOwnerDeletion: true
    annotations:
      scheduling.k8s.io/group-name: pretrain-2b3f88d7-25ac-439e-8491-dc6b48c3ea0b
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/megatron:25.11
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
        --save /data/ckpt --save-interval 100
      env:
      - name: NCCL_DEBUG
        value: WARN
      - name: MASTER_ADDR
        value: pretrain-master-0.pretrain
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
    hostname: pretrain-master-0
    subdomain: pretrain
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
      lastTransitionTime: '2026-10-06T08:09:53Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:09:53Z'
      reason: PodFailed
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/megatron:25.11
      containerID: containerd://761a0f992b003dbd0836d8ebf13ddc95ed67f6a975c64eaf46eb03d94e006d9a
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:09:53Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: pretrain-worker-0
    namespace: ml
    uid: 361bda2b-27d8-4c15-9cc2-d8d7c7ac8d81
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      volcano.sh/job-name: pretrain
      volcano.sh/task-spec: worker
      volcano.sh/task-index: '0'
      volcano.sh/queue-name: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: pretrain
      uid: 2b3f88d7-25ac-439e-8491-dc6b48c3ea0b
      controller: true
      blockOwnerDeletion: true
    annotations:
      scheduling.k8s.io/group-name: pretrain-2b3f88d7-25ac-439e-8491-dc6b48c3ea0b
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/megatron:25.11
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
        --save /data/ckpt --save-interval 100
      env:
      - name: NCCL_DEBUG
        value: WARN
      - name: MASTER_ADDR
        value: pretrain-master-0.pretrain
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
    hostname: pretrain-worker-0
    subdomain: pretrain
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
      lastTransitionTime: '2026-10-06T08:09:59Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:09:59Z'
      reason: PodFailed
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/megatron:25.11
      containerID: containerd://b13c4a276058e5e608d9046156341bd3ae38f774d90efd7f4a220f8ed12670cd
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:09:59Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: pretrain-worker-1
    namespace: ml
    uid: d88e2499-9fa5-4eb7-8652-5dc986c3c5ec
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5004'
    labels:
      volcano.sh/job-name: pretrain
      volcano.sh/task-spec: worker
      volcano.sh/task-index: '1'
      volcano.sh/queue-name: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: pretrain
      uid: 2b3f88d7-25ac-439e-8491-dc6b48c3ea0b
      controller: true
      blockOwnerDeletion: true
    annotations:
      scheduling.k8s.io/group-name: pretrain-2b3f88d7-25ac-439e-8491-dc6b48c3ea0b
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/megatron:25.11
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
        --save /data/ckpt --save-interval 100
      env:
      - name: NCCL_DEBUG
        value: WARN
      - name: MASTER_ADDR
        value: pretrain-master-0.pretrain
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
    hostname: pretrain-worker-1
    subdomain: pretrain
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
      lastTransitionTime: '2026-10-06T08:10:00Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:10:00Z'
      reason: PodFailed
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/megatron:25.11
      containerID: containerd://24a8cd9571783a3c8ca316e732a272faa7d024a63a75a41c760aeb585bcd06df
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:10:00Z'
