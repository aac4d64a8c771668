apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 2493f6a1-be4b-5bde-8656-801ccb9d6c82
    creationTimestamp: '2026-03-02T13:35:00Z'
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
    failed: 3
    startTime: '2026-03-02T13:35:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-aaaaa
    namespace: default
    uid: fc0aad6e-9818-5be4-98f3-4b96e6bdc800
    creationTimestamp: '2026-03-02T13:35:05Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 2493f6a1-be4b-5bde-8656-801ccb9d6c82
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
    startTime: '2026-03-02T13:35:05Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:35:05Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:35:10Z'
      reason: ContainersNotReady
      message: ''
    - type: DisruptionTarget
      status: 'True'
      lastTransitionTime: '2026-03-02T13:37:25Z'
      reason: TerminationByKubelet
      message: 'The node was low on resource: ephemeral-storage. Threshold quantity:
        10Gi, available: 7Gi. Container train was using 96Ki, request is 0, has larger
        consumption of ephemeral-storage. '
    containerStatuses:
    - name: train
      state:
        terminated:
          startedAt: '2026-03-02T13:35:10Z'
          finishedAt: '2026-03-02T13:37:30Z'
          exitCode: 137
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
    reason: Evicted
    message: 'The node was low on resource: ephemeral-storage. Threshold quantity:
      10Gi, available: 7Gi. Container train was using 96Ki, request is 0, has larger
      consumption of ephemeral-storage. '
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
    uid: fc0aad6e-9818-5be4-98f3-4b96e6bdc800
  reason: Evicted
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 10Gi,
    available: 7Gi. Container train was using 96Ki, request is 0, has larger consumption
    of ephemeral-storage. '
  type: Warning
  firstTimestamp: '2026-03-02T13:37:25Z'
  lastTimestamp: '2026-03-02T13:37:25Z'
  count: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-bbbbb
    namespace: default
    uid: d053df59-54e6-5e18-8800-20669f9ca274
    creationTimestamp: '2026-03-02T13:42:45Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 2493f6a1-be4b-5bde-8656-801ccb9d6c82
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
    startTime: '2026-03-02T13:42:45Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:42:45Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:42:50Z'
      reason: ContainersNotReady
      message: ''
    - type: DisruptionTarget
      status: 'True'
      lastTransitionTime: '2026-03-02T13:45:45Z'
      reason: TerminationByKubelet
      message: 'The node was low on resource: ephemeral-storage. Threshold quantity:
        10Gi, available: 7Gi. Container train was using 96Ki, request is 0, has larger
        consumption of ephemeral-storage. '
    containerStatuses:
    - name: train
      state:
        terminated:
          startedAt: '2026-03-02T13:42:50Z'
          finishedAt: '2026-03-02T13:45:50Z'
          exitCode: 137
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
    reason: Evicted
    message: 'The node was low on resource: ephemeral-storage. Threshold quantity:
      10Gi, available: 7Gi. Container train was using 96Ki, request is 0, has larger
      consumption of ephemeral-storage. '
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
    uid: d053df59-54e6-5e18-8800-20669f9ca274
  reason: Evicted
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 10Gi,
    available: 7Gi. Container train was using 96Ki, request is 0, has larger consumption
    of ephemeral-storage. '
  type: Warning
  firstTimestamp: '2026-03-02T13:45:45Z'
  lastTimestamp: '2026-03-02T13:45:45Z'
  count: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-ccccc
    namespace: default
    uid: 55df67cf-a045-55db-83f7-6cef6094061e
    creationTimestamp: '2026-03-02T13:51:15Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 2493f6a1-be4b-5bde-8656-801ccb9d6c82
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
    startTime: '2026-03-02T13:51:15Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:51:15Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:51:20Z'
      reason: ContainersNotReady
      message: ''
    - type: DisruptionTarget
      status: 'True'
      lastTransitionTime: '2026-03-02T13:54:55Z'
      reason: TerminationByKubelet
      message: 'The node was low on resource: ephemeral-storage. Threshold quantity:
        10Gi, available: 7Gi. Container train was using 96Ki, request is 0, has larger
        consumption of ephemeral-storage. '
    containerStatuses:
    - name: train
      state:
        terminated:
          startedAt: '2026-03-02T13:51:20Z'
          finishedAt: '2026-03-02T13:55:00Z'
          exitCode: 137
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
    reason: Evicted
    message: 'The node was low on resource: ephemeral-storage. Threshold quantity:
      10Gi, available: 7Gi. Container train was using 96Ki, request is 0, has larger
      consumption of ephemeral-storage. '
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
    uid: 55df67cf-a045-55db-83f7-6cef6094061e
  reason: Evicted
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 10Gi,
    available: 7Gi. Container train was using 96Ki, request is 0, has larger consumption
    of ephemeral-storage. '
  type: Warning
  firstTimestamp: '2026-03-02T13:54:55Z'
  lastTimestamp: '2026-03-02T13:54:55Z'
  count: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: fb9adb44-2d12-5ddc-8a37-714d3f7293a5
    creationTimestamp: '2026-03-02T13:55:50Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 2493f6a1-be4b-5bde-8656-801ccb9d6c82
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
  status:
    phase: Pending
    conditions:
    - type: PodScheduled
      status: 'False'
      lastTransitionTime: '2026-03-02T13:55:50Z'
      reason: Unschedulable
      message: '0/2 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/disk-pressure:
        }, 1 Insufficient nvidia.com/gpu.'
- apiVersion: v1
  kind: Event
  metadata:
    name: e8
    namespace: default
    uid: e8
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: j-x7k2p
    namespace: default
    uid: fb9adb44-2d12-5ddc-8a37-714d3f7293a5
  reason: TriggeredScaleUp
  message: 'pod triggered scale-up: [{gpu-pool 2->3 (max: 8)}]'
  type: Normal
  firstTimestamp: '2026-03-02T13:55:55Z'
  lastTimestamp: '2026-03-02T13:55:55Z'
  count: 1
