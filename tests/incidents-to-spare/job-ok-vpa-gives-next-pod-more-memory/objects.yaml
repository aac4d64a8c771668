apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 4e115bac-00be-5783-b6bd-ca9df4a824a4
    creationTimestamp: '2026-03-02T13:43:20Z'
    labels: {}
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 100
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: train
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
          - python train_gnn.py
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
  status:
    active: 1
    failed: 3
    startTime: '2026-03-02T13:43:20Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-aaaaa
    namespace: default
    uid: 6ede2db9-c911-553c-9656-dc5f1b58ace3
    creationTimestamp: '2026-03-02T13:43:25Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 4e115bac-00be-5783-b6bd-ca9df4a824a4
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: train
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
      - python train_gnn.py
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-01
  status:
    phase: Failed
    podIP: 10.244.1.10
    startTime: '2026-03-02T13:43:25Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:43:25Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:43:30Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: train
      state:
        terminated:
          startedAt: '2026-03-02T13:43:30Z'
          finishedAt: '2026-03-02T13:47:20Z'
          exitCode: 137
          reason: OOMKilled
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-bbbbb
    namespace: default
    uid: cfd60aa6-1bf9-5774-8efe-a47b375661a0
    creationTimestamp: '2026-03-02T13:47:35Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 4e115bac-00be-5783-b6bd-ca9df4a824a4
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: train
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
      - python train_gnn.py
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-02
  status:
    phase: Failed
    podIP: 10.244.2.10
    startTime: '2026-03-02T13:47:35Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:47:35Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:47:40Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: train
      state:
        terminated:
          startedAt: '2026-03-02T13:47:40Z'
          finishedAt: '2026-03-02T13:51:40Z'
          exitCode: 137
          reason: OOMKilled
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-ccccc
    namespace: default
    uid: 5ba58634-0cb4-5b64-b1aa-46750f034358
    creationTimestamp: '2026-03-02T13:52:05Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 4e115bac-00be-5783-b6bd-ca9df4a824a4
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: train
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
      - python train_gnn.py
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-03
  status:
    phase: Failed
    podIP: 10.244.3.10
    startTime: '2026-03-02T13:52:05Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:52:05Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:52:10Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: train
      state:
        terminated:
          startedAt: '2026-03-02T13:52:10Z'
          finishedAt: '2026-03-02T13:56:20Z'
          exitCode: 137
          reason: OOMKilled
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: 036fe009-570d-54c3-a51e-36cfb0e11c4a
    creationTimestamp: '2026-03-02T13:57:10Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 4e115bac-00be-5783-b6bd-ca9df4a824a4
      controller: true
    annotations:
      vpaUpdates: 'Pod resources updated by j: container 0: memory request, memory
        limit'
      vpaObservedContainers: train
  spec:
    restartPolicy: Never
    containers:
    - name: train
      image: registry.example.com/ml/train:1.0
      resources:
        limits:
          cpu: 16
          memory: 128Gi
          nvidia.com/gpu: 1
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - python train_gnn.py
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
      lastTransitionTime: '2026-03-02T13:57:10Z'
      reason: Unschedulable
      message: '0/3 nodes are available: 3 Insufficient memory.'
- apiVersion: v1
  kind: Event
  metadata:
    name: e5
    namespace: default
    uid: e5
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: j-x7k2p
    namespace: default
    uid: 036fe009-570d-54c3-a51e-36cfb0e11c4a
  reason: TriggeredScaleUp
  message: 'pod triggered scale-up: [{gpu-pool 2->3 (max: 8)}]'
  type: Normal
  firstTimestamp: '2026-03-02T13:57:15Z'
  lastTimestamp: '2026-03-02T13:57:15Z'
  count: 1
