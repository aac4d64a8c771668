apiVersion: v1
kind: List
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    name: visual-rft
    namespace: ml
    uid: 9377c557-0ea0-4b41-8167-255ffeabf8dc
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
            image: registry.example.com/ml/trl:0.15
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
            - torchrun --nnodes=2 --nproc_per_node=8 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT grpo.py
              --deepspeed zero3.json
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
            image: registry.example.com/ml/trl:0.15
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
            - torchrun --nnodes=2 --nproc_per_node=8 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT grpo.py
              --deepspeed zero3.json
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
    name: visual-rft-9377c557-0ea0-4b41-8167-255ffeabf8dc
    namespace: ml
    uid: 509a9ec3-b881-4eca-ac80-ecc51cec05cb
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5001'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: visual-rft
      uid: 9377c557-0ea0-4b41-8167-255ffeabf8dc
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
    name: visual-rft-master-0
    namespace: ml
    uid: 8bb156cf-6755-4c29-a6d2-9fac60cc0f8e
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      volcano.sh/job-name: visual-rft
      volcano.sh/task-spec: master
      volcano.sh/task-index: '0'
      volcano.sh/queue-name: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: visual-rft
      uid: 9377c557-0ea0-4b41-8167-255ffeabf8dc
      controller: true
      blockOwnerDeletion: true
    annotations:
      scheduling.k8s.io/group-name: visual-rft-9377c557-0ea0-4b41-8167-255ffeabf8dc
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/trl:0.15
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
      - torchrun --nnodes=2 --nproc_per_node=8 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT grpo.py --deepspeed
        zero3.json
      env:
      - name: MASTER_ADDR
        value: visual-rft-master-0.visual-rft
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
    hostname: visual-rft-master-0
    subdomain: visual-rft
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
      image: registry.example.com/ml/trl:0.15
      containerID: containerd://1626fbbeb752c6c500de2598dfe859432b00c68872ef47d579ca68140b6493da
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
    name: visual-rft-worker-0
    namespace: ml
    uid: 62f22d38-e092-49e8-b6f1-bc820aa6bab9
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      volcano.sh/job-name: visual-rft
      volcano.sh/task-spec: worker
      volcano.sh/task-index: '0'
      volcano.sh/queue-name: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: visual-rft
      uid: 9377c557-0ea0-4b41-8167-255ffeabf8dc
      controller: true
      blockOwnerDeletion: true
    annotations:
      scheduling.k8s.io/group-name: visual-rft-9377c557-0ea0-4b41-8167-255ffeabf8dc
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/trl:0.15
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
      - torchrun --nnodes=2 --nproc_per_node=8 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT grpo.py --deepspeed
        zero3.json
      env:
      - name: MASTER_ADDR
        value: visual-rft-master-0.visual-rft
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
    hostname: visual-rft-worker-0
    subdomain: visual-rft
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
      image: registry.example.com/ml/trl:0.15
      containerID: containerd://6a21e8fda2b7350e78c39967c050f0ad2af00d71ec5fde88d3ad8ff85cce2aee
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:20Z'
