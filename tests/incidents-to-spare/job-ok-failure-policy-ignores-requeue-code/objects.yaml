apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: c9263a2d-d055-5450-9b06-ab6b9c5f34f9
    creationTimestamp: '2026-03-02T13:43:20Z'
    labels: {}
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 0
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
    podFailurePolicy:
      rules:
      - action: Ignore
        onExitCodes:
          containerName: train
          operator: In
          values:
          - 42
  status:
    startTime: '2026-03-02T13:43:20Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-aaaaa
    namespace: default
    uid: 6b766d8d-c1fb-5853-b329-c440d8398deb
    creationTimestamp: '2026-03-02T13:43:25Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: c9263a2d-d055-5450-9b06-ab6b9c5f34f9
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
          finishedAt: '2026-03-02T13:44:10Z'
          exitCode: 42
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
    uid: 78f9b433-d6da-586f-91c2-4ee996db16e4
    creationTimestamp: '2026-03-02T13:44:25Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: c9263a2d-d055-5450-9b06-ab6b9c5f34f9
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
    nodeName: node-02
  status:
    phase: Failed
    podIP: 10.244.2.10
    startTime: '2026-03-02T13:44:25Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:44:25Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:44:30Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: train
      state:
        terminated:
          startedAt: '2026-03-02T13:44:30Z'
          finishedAt: '2026-03-02T13:45:10Z'
          exitCode: 42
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
    uid: 7314d409-b733-5994-9913-2ab63fcd178c
    creationTimestamp: '2026-03-02T13:45:35Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: c9263a2d-d055-5450-9b06-ab6b9c5f34f9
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
    nodeName: node-03
  status:
    phase: Failed
    podIP: 10.244.3.10
    startTime: '2026-03-02T13:45:35Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:45:35Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:45:40Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: train
      state:
        terminated:
          startedAt: '2026-03-02T13:45:40Z'
          finishedAt: '2026-03-02T13:46:20Z'
          exitCode: 42
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-ddddd
    namespace: default
    uid: faefd700-7043-5b28-9dcf-21f76d0988f1
    creationTimestamp: '2026-03-02T13:47:05Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: c9263a2d-d055-5450-9b06-ab6b9c5f34f9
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
    phase: Failed
    podIP: 10.244.4.10
    startTime: '2026-03-02T13:47:05Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:47:05Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:47:10Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: train
      state:
        terminated:
          startedAt: '2026-03-02T13:47:10Z'
          finishedAt: '2026-03-02T13:47:50Z'
          exitCode: 42
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-eeeee
    namespace: default
    uid: b77101f0-1e6e-5a2c-85dc-07ef16e9d093
    creationTimestamp: '2026-03-02T13:49:15Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: c9263a2d-d055-5450-9b06-ab6b9c5f34f9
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
    nodeName: node-05
  status:
    phase: Failed
    podIP: 10.244.5.10
    startTime: '2026-03-02T13:49:15Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:49:15Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:49:20Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: train
      state:
        terminated:
          startedAt: '2026-03-02T13:49:20Z'
          finishedAt: '2026-03-02T13:50:00Z'
          exitCode: 42
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-fffff
    namespace: default
    uid: f8f37976-d020-5778-b53d-4f3d3af55694
    creationTimestamp: '2026-03-02T13:52:45Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: c9263a2d-d055-5450-9b06-ab6b9c5f34f9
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
    nodeName: node-06
  status:
    phase: Failed
    podIP: 10.244.6.10
    startTime: '2026-03-02T13:52:45Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:52:45Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:52:50Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: train
      state:
        terminated:
          startedAt: '2026-03-02T13:52:50Z'
          finishedAt: '2026-03-02T13:53:30Z'
          exitCode: 42
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-ggggg
    namespace: default
    uid: 1f4b9e02-bd9c-57b1-b40c-40a9653d72d6
    creationTimestamp: '2026-03-02T13:58:55Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: c9263a2d-d055-5450-9b06-ab6b9c5f34f9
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
    nodeName: node-07
  status:
    phase: Failed
    podIP: 10.244.7.10
    startTime: '2026-03-02T13:58:55Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:58:55Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:59:00Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: train
      state:
        terminated:
          startedAt: '2026-03-02T13:59:00Z'
          finishedAt: '2026-03-02T13:59:40Z'
          exitCode: 42
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
