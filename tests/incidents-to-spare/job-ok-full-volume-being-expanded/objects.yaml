apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 9e2cd2bd-91a6-504b-a547-beafada26312
    creationTimestamp: '2026-03-02T13:45:00Z'
    labels: {}
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 1000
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
    startTime: '2026-03-02T13:45:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: 9879373e-26cc-5f5d-bcb0-05455ee013ca
    creationTimestamp: '2026-03-02T13:45:01Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 9e2cd2bd-91a6-504b-a547-beafada26312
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
    startTime: '2026-03-02T13:45:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:45:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:45:06Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: train
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container
      lastState:
        terminated:
          startedAt: '2026-03-02T13:57:50Z'
          finishedAt: '2026-03-02T13:58:10Z'
          exitCode: 1
          reason: Error
      restartCount: 6
      ready: false
      started: false
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: default
    uid: 349c3026-8025-55d2-896b-7125ef83c4b1
    creationTimestamp: '2026-03-01T13:00:00Z'
    labels: {}
  spec:
    resources:
      requests:
        storage: 4800Gi
  status:
    phase: Bound
    capacity:
      storage: 1200Gi
    conditions:
    - type: Resizing
      status: 'True'
      lastTransitionTime: '2026-03-02T13:56:40Z'
      reason: ''
      message: ''
- apiVersion: v1
  kind: Event
  metadata:
    name: e3
    namespace: default
    uid: e3
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: data
    namespace: default
    uid: 349c3026-8025-55d2-896b-7125ef83c4b1
  reason: Resizing
  message: External resizer is resizing volume pvc-5c1d
  type: Normal
  firstTimestamp: '2026-03-02T13:56:40Z'
  lastTimestamp: '2026-03-02T13:56:40Z'
  count: 1
