apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 19950b1f-74fd-5bef-b8e0-038370644edc
    creationTimestamp: '2026-03-02T13:51:40Z'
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
          - python train.py
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
  status:
    failed: 3
    active: 1
    startTime: '2026-03-02T13:51:40Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-aaaaa
    namespace: default
    uid: 35d201a4-31ec-50c4-8dfe-fe19bdc6cf26
    creationTimestamp: '2026-03-02T13:51:45Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 19950b1f-74fd-5bef-b8e0-038370644edc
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
      - python train.py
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
    startTime: '2026-03-02T13:51:45Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:51:45Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:51:50Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: train
      state:
        terminated:
          startedAt: '2026-03-02T13:51:50Z'
          finishedAt: '2026-03-02T13:52:20Z'
          exitCode: 1
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-bbbbb
    namespace: default
    uid: c354d63c-d963-54e5-aef5-128fd71f0064
    creationTimestamp: '2026-03-02T13:52:35Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 19950b1f-74fd-5bef-b8e0-038370644edc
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
      - python train.py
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
    podIP: 10.244.2.10
    startTime: '2026-03-02T13:52:35Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:52:35Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:52:40Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: train
      state:
        terminated:
          startedAt: '2026-03-02T13:52:40Z'
          finishedAt: '2026-03-02T13:53:10Z'
          exitCode: 1
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-ccccc
    namespace: default
    uid: e4c227e9-48b0-5269-bea6-95169f079e26
    creationTimestamp: '2026-03-02T13:53:35Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 19950b1f-74fd-5bef-b8e0-038370644edc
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
      - python train.py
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
    podIP: 10.244.3.10
    startTime: '2026-03-02T13:53:35Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:53:35Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:53:40Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: train
      state:
        terminated:
          startedAt: '2026-03-02T13:53:40Z'
          finishedAt: '2026-03-02T13:54:10Z'
          exitCode: 1
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: a31bf62c-e972-5713-9846-407a86cf5705
    creationTimestamp: '2026-03-02T13:54:55Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 19950b1f-74fd-5bef-b8e0-038370644edc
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
      - python train.py
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-04
  status:
    phase: Pending
    podIP: 10.244.4.10
    startTime: '2026-03-02T13:54:55Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:54:55Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:55:00Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: train
      state:
        waiting:
          reason: ContainerCreating
          message: ''
      lastState: {}
      restartCount: 0
      ready: false
      started: false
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
    uid: a31bf62c-e972-5713-9846-407a86cf5705
  reason: Pulling
  message: Pulling image "registry.example.com/ml/train:1.0"
  type: Normal
  firstTimestamp: '2026-03-02T13:55:00Z'
  lastTimestamp: '2026-03-02T13:55:00Z'
  count: 1
- apiVersion: v1
  kind: Node
  metadata:
    name: node-01
    uid: node-01
    labels:
      nvidia.com/gpu.product: Tesla-V100-SXM2-32GB
  spec: {}
  status:
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-01T13:00:00Z'
      reason: ''
      message: ''
- apiVersion: v1
  kind: Node
  metadata:
    name: node-04
    uid: node-04
    labels:
      nvidia.com/gpu.product: NVIDIA-A100-SXM4-80GB
  spec: {}
  status:
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-01T13:00:00Z'
      reason: ''
      message: ''
