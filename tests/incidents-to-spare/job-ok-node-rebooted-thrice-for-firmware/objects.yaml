apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 80a0dc46-e8be-580e-bf59-5d48bcbc32da
    creationTimestamp: '2026-03-02T13:28:20Z'
    labels: {}
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 100
    template:
      spec:
        restartPolicy: OnFailure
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
    startTime: '2026-03-02T13:28:20Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: 74d90b04-fa90-5da0-99dd-0379d9b8719d
    creationTimestamp: '2026-03-02T13:28:21Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 80a0dc46-e8be-580e-bf59-5d48bcbc32da
      controller: true
  spec:
    restartPolicy: OnFailure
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
    phase: Running
    podIP: 10.244.1.10
    startTime: '2026-03-02T13:28:21Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:28:21Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T13:28:26Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: train
      state:
        running:
          startedAt: '2026-03-02T13:58:30Z'
      lastState:
        terminated:
          startedAt: '2026-03-02T13:49:10Z'
          finishedAt: '2026-03-02T13:58:10Z'
          exitCode: 255
          reason: Unknown
      restartCount: 3
      ready: true
      started: true
- apiVersion: v1
  kind: Event
  metadata:
    name: e2
    namespace: default
    uid: e2
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: j-x7k2p
    namespace: default
    uid: 74d90b04-fa90-5da0-99dd-0379d9b8719d
  reason: SandboxChanged
  message: Pod sandbox changed, it will be killed and re-created.
  type: Normal
  firstTimestamp: '2026-03-02T13:39:10Z'
  lastTimestamp: '2026-03-02T13:58:15Z'
  count: 1
- apiVersion: v1
  kind: Event
  metadata:
    name: e3
    namespace: default
    uid: e3
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: j-x7k2p
    namespace: default
    uid: 74d90b04-fa90-5da0-99dd-0379d9b8719d
  reason: NodeNotReady
  message: Node is not ready
  type: Warning
  firstTimestamp: '2026-03-02T13:35:00Z'
  lastTimestamp: '2026-03-02T13:55:00Z'
  count: 1
