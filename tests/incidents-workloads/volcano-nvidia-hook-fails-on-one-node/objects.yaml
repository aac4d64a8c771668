apiVersion: v1
kind: List
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    name: sft
    namespace: ml
    uid: 69de8371-df60-4ab4-8e8e-905baad2ce8e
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
            image: registry.example.com/ml/swift:3.9
            resources:
              limits:
                cpu: '64'
                memory: 768Gi
                nvidia.com/gpu: '4'
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
            command:
            - bash
            - -c
            - torchrun --nnodes=3 --nproc_per_node=4 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT train.py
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
            image: registry.example.com/ml/swift:3.9
            resources:
              limits:
                cpu: '64'
                memory: 768Gi
                nvidia.com/gpu: '4'
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
            command:
            - bash
            - -c
            - torchrun --nnodes=3 --nproc_per_node=4 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT train.py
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
    minAvailable: 3
    running: 2
    failed: 1
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    name: sft-69de8371-df60-4ab4-8e8e-905baad2ce8e
    namespace: ml
    uid: f5172c8e-663c-48b2-a662-036fb6681f96
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5001'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: sft
      uid: 69de8371-df60-4ab4-8e8e-905baad2ce8e
      controller: true
      blockOwnerDeletion: true
  spec:
    minMember: 3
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
    failed: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: sft-master-0
    namespace: ml
    uid: f0f6b93c-6935-4c46-b339-9100209da8b7
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      volcano.sh/job-name: sft
      volcano.sh/task-spec: master
      volcano.sh/task-index: '0'
      volcano.sh/queue-name: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: sft
      uid: 69de8371-df60-4ab4-8e8e-905baad2ce8e
      controller: true
      blockOwnerDeletion: true
    annotations:
      scheduling.k8s.io/group-name: sft-69de8371-df60-4ab4-8e8e-905baad2ce8e
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/swift:3.9
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '4'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - torchrun --nnodes=3 --nproc_per_node=4 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT train.py
      env:
      - name: MASTER_ADDR
        value: sft-master-0.sft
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
    hostname: sft-master-0
    subdomain: sft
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
      image: registry.example.com/ml/swift:3.9
      containerID: containerd://57caa1ea8fda23c255b43db927ea509d284f4300ffd7894cdf2e1faba0ffef03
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
    name: sft-worker-0
    namespace: ml
    uid: 677100f1-34eb-4500-a4fe-abf57f0726b8
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      volcano.sh/job-name: sft
      volcano.sh/task-spec: worker
      volcano.sh/task-index: '0'
      volcano.sh/queue-name: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: sft
      uid: 69de8371-df60-4ab4-8e8e-905baad2ce8e
      controller: true
      blockOwnerDeletion: true
    annotations:
      scheduling.k8s.io/group-name: sft-69de8371-df60-4ab4-8e8e-905baad2ce8e
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/swift:3.9
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '4'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - torchrun --nnodes=3 --nproc_per_node=4 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT train.py
      env:
      - name: MASTER_ADDR
        value: sft-master-0.sft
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
    hostname: sft-worker-0
    subdomain: sft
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
      image: registry.example.com/ml/swift:3.9
      containerID: containerd://40ae4f1fa13ddd0f176759b2918f1ef1ceb3225dd443632e00fdc4ddd7b6734a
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
    name: sft-worker-1
    namespace: ml
    uid: d909803a-2e39-414a-8715-fa05c8d0567d
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5004'
    labels:
      volcano.sh/job-name: sft
      volcano.sh/task-spec: worker
      volcano.sh/task-index: '1'
      volcano.sh/queue-name: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: sft
      uid: 69de8371-df60-4ab4-8e8e-905baad2ce8e
      controller: true
      blockOwnerDeletion: true
    annotations:
      scheduling.k8s.io/group-name: sft-69de8371-df60-4ab4-8e8e-905baad2ce8e
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/swift:3.9
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '4'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - torchrun --nnodes=3 --nproc_per_node=4 --node_rank=$RANK --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT train.py
      env:
      - name: MASTER_ADDR
        value: sft-master-0.sft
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
    hostname: sft-worker-1
    subdomain: sft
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
      lastTransitionTime: '2026-10-06T08:00:20Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:00:20Z'
      reason: PodFailed
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/swift:3.9
      containerID: containerd://897b2045d62f0dd4ef078f072835112889916b326ab753ba283de59086b359b8
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 128
          reason: StartError
          startedAt: '1970-01-01T00:00:00Z'
          finishedAt: '2026-10-06T08:00:20Z'
          message: 'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable
            to start container process: error during container init: error running hook #0: error running hook: exit status 1, stdout:
            , stderr: Auto-detected mode as ''legacy''

            nvidia-container-cli: detection error: nvml error: unknown error: unknown'
- apiVersion: v1
  kind: Event
  metadata:
    name: sft-worker-1.6609cbf88b3d819c
    namespace: ml
    uid: fb1ee1cc-6bf2-4bdc-ae7b-ec810ef0b3fc
    creationTimestamp: '2026-10-06T08:00:20Z'
    resourceVersion: '5005'
  type: Warning
  reason: Failed
  message: 'Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable
    to start container process: error during container init: error running hook #0: error running hook: exit status 1, stdout: , stderr:
    Auto-detected mode as ''legacy''

    nvidia-container-cli: detection error: nvml error: unknown error: unknown'
  count: 1
  firstTimestamp: '2026-10-06T08:00:20Z'
  lastTimestamp: '2026-10-06T08:00:20Z'
  source:
    component: kubelet
    host: node-03
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sft-worker-1
    namespace: ml
    uid: d909803a-2e39-414a-8715-fa05c8d0567d
