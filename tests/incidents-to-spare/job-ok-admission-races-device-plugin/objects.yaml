apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 07026bc8-efda-55fb-9a88-1d307ec8a89b
    creationTimestamp: '2026-03-02T13:53:00Z'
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
    active: 1
    failed: 4
    startTime: '2026-03-02T13:53:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-aaaaa
    namespace: default
    uid: 2c13d254-ee23-5217-9259-1a7e24995e19
    creationTimestamp: '2026-03-02T13:53:02Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 07026bc8-efda-55fb-9a88-1d307ec8a89b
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
    reason: UnexpectedAdmissionError
    message: 'Pod was rejected: Allocate failed due to no healthy devices present;
      cannot allocate unhealthy devices nvidia.com/gpu, which is unexpected'
    startTime: '2026-03-02T13:53:02Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: e2
    namespace: default
    uid: e2
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: j-aaaaa
    namespace: default
    uid: 2c13d254-ee23-5217-9259-1a7e24995e19
  reason: UnexpectedAdmissionError
  message: 'Pod was rejected: Allocate failed due to no healthy devices present; cannot
    allocate unhealthy devices nvidia.com/gpu, which is unexpected'
  type: Warning
  firstTimestamp: '2026-03-02T13:53:02Z'
  lastTimestamp: '2026-03-02T13:53:02Z'
  count: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-bbbbb
    namespace: default
    uid: 1ed5117e-984e-5416-b3e1-eda8b253d232
    creationTimestamp: '2026-03-02T13:53:15Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 07026bc8-efda-55fb-9a88-1d307ec8a89b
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
    reason: UnexpectedAdmissionError
    message: 'Pod was rejected: Allocate failed due to no healthy devices present;
      cannot allocate unhealthy devices nvidia.com/gpu, which is unexpected'
    startTime: '2026-03-02T13:53:15Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: e4
    namespace: default
    uid: e4
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: j-bbbbb
    namespace: default
    uid: 1ed5117e-984e-5416-b3e1-eda8b253d232
  reason: UnexpectedAdmissionError
  message: 'Pod was rejected: Allocate failed due to no healthy devices present; cannot
    allocate unhealthy devices nvidia.com/gpu, which is unexpected'
  type: Warning
  firstTimestamp: '2026-03-02T13:53:15Z'
  lastTimestamp: '2026-03-02T13:53:15Z'
  count: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-ccccc
    namespace: default
    uid: a799c392-7233-53f6-92e9-96fadae3c96a
    creationTimestamp: '2026-03-02T13:53:38Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 07026bc8-efda-55fb-9a88-1d307ec8a89b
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
    reason: UnexpectedAdmissionError
    message: 'Pod was rejected: Allocate failed due to no healthy devices present;
      cannot allocate unhealthy devices nvidia.com/gpu, which is unexpected'
    startTime: '2026-03-02T13:53:38Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: e6
    namespace: default
    uid: e6
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: j-ccccc
    namespace: default
    uid: a799c392-7233-53f6-92e9-96fadae3c96a
  reason: UnexpectedAdmissionError
  message: 'Pod was rejected: Allocate failed due to no healthy devices present; cannot
    allocate unhealthy devices nvidia.com/gpu, which is unexpected'
  type: Warning
  firstTimestamp: '2026-03-02T13:53:38Z'
  lastTimestamp: '2026-03-02T13:53:38Z'
  count: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-ddddd
    namespace: default
    uid: ff706d75-a7d3-5220-9855-631731d5b2b5
    creationTimestamp: '2026-03-02T13:54:20Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 07026bc8-efda-55fb-9a88-1d307ec8a89b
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
    reason: UnexpectedAdmissionError
    message: 'Pod was rejected: Allocate failed due to no healthy devices present;
      cannot allocate unhealthy devices nvidia.com/gpu, which is unexpected'
    startTime: '2026-03-02T13:54:20Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: e8
    namespace: default
    uid: e8
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: j-ddddd
    namespace: default
    uid: ff706d75-a7d3-5220-9855-631731d5b2b5
  reason: UnexpectedAdmissionError
  message: 'Pod was rejected: Allocate failed due to no healthy devices present; cannot
    allocate unhealthy devices nvidia.com/gpu, which is unexpected'
  type: Warning
  firstTimestamp: '2026-03-02T13:54:20Z'
  lastTimestamp: '2026-03-02T13:54:20Z'
  count: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: 4a4cc395-5f61-51c9-973d-c2c40a68aeab
    creationTimestamp: '2026-03-02T13:55:42Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 07026bc8-efda-55fb-9a88-1d307ec8a89b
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
    phase: Pending
    podIP: 10.244.5.10
    startTime: '2026-03-02T13:55:42Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:55:42Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:55:47Z'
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
    name: e10
    namespace: default
    uid: e10
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: j-x7k2p
    namespace: default
    uid: 4a4cc395-5f61-51c9-973d-c2c40a68aeab
  reason: Pulling
  message: Pulling image "registry.example.com/ml/train:1.0"
  type: Normal
  firstTimestamp: '2026-03-02T13:55:45Z'
  lastTimestamp: '2026-03-02T13:55:45Z'
  count: 1
