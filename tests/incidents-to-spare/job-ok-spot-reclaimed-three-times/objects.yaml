apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 24b67e51-a5f6-5c3d-99cb-a23835603a6a
    creationTimestamp: '2026-03-02T13:31:40Z'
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
    podFailurePolicy:
      rules:
      - action: Ignore
        onPodConditions:
        - type: DisruptionTarget
  status:
    active: 1
    startTime: '2026-03-02T13:31:40Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-aaaaa
    namespace: default
    uid: 9628fbe1-e458-5f3e-aefe-9830a0c5438b
    creationTimestamp: '2026-03-02T13:31:42Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 24b67e51-a5f6-5c3d-99cb-a23835603a6a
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
    startTime: '2026-03-02T13:31:42Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:31:42Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:31:47Z'
      reason: ContainersNotReady
      message: ''
    - type: DisruptionTarget
      status: 'True'
      lastTransitionTime: '2026-03-02T13:38:15Z'
      reason: TerminationByKubelet
      message: Pod was terminated in response to imminent node shutdown.
    containerStatuses:
    - name: train
      state:
        terminated:
          startedAt: '2026-03-02T13:31:50Z'
          finishedAt: '2026-03-02T13:38:20Z'
          exitCode: 143
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
    reason: Terminated
    message: Pod was terminated in response to imminent node shutdown.
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-bbbbb
    namespace: default
    uid: 447bd506-2c4c-5f7d-8190-57ec635ee796
    creationTimestamp: '2026-03-02T13:40:02Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 24b67e51-a5f6-5c3d-99cb-a23835603a6a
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
    startTime: '2026-03-02T13:40:02Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:40:02Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:40:07Z'
      reason: ContainersNotReady
      message: ''
    - type: DisruptionTarget
      status: 'True'
      lastTransitionTime: '2026-03-02T13:46:35Z'
      reason: TerminationByKubelet
      message: Pod was terminated in response to imminent node shutdown.
    containerStatuses:
    - name: train
      state:
        terminated:
          startedAt: '2026-03-02T13:40:10Z'
          finishedAt: '2026-03-02T13:46:40Z'
          exitCode: 143
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
    reason: Terminated
    message: Pod was terminated in response to imminent node shutdown.
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-ccccc
    namespace: default
    uid: 61645670-7969-58d9-be1d-e60402421fe9
    creationTimestamp: '2026-03-02T13:48:22Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 24b67e51-a5f6-5c3d-99cb-a23835603a6a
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
    startTime: '2026-03-02T13:48:22Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:48:22Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:48:27Z'
      reason: ContainersNotReady
      message: ''
    - type: DisruptionTarget
      status: 'True'
      lastTransitionTime: '2026-03-02T13:55:45Z'
      reason: TerminationByKubelet
      message: Pod was terminated in response to imminent node shutdown.
    containerStatuses:
    - name: train
      state:
        terminated:
          startedAt: '2026-03-02T13:48:30Z'
          finishedAt: '2026-03-02T13:55:50Z'
          exitCode: 143
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
    reason: Terminated
    message: Pod was terminated in response to imminent node shutdown.
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: 0a54378f-b51a-598c-8cb5-8ab277399edc
    creationTimestamp: '2026-03-02T13:56:40Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 24b67e51-a5f6-5c3d-99cb-a23835603a6a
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
    phase: Running
    podIP: 10.244.4.10
    startTime: '2026-03-02T13:56:40Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:56:40Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T13:56:45Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: train
      state:
        running:
          startedAt: '2026-03-02T13:57:40Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
