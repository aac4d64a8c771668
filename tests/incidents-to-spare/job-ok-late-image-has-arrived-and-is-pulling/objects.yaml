apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 55ae178c-584e-5add-b436-4f3674a7b2cf
    creationTimestamp: '2026-03-02T13:46:40Z'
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
    startTime: '2026-03-02T13:46:40Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: 2f321f59-df68-5119-8d0b-fe791d8f3ae7
    creationTimestamp: '2026-03-02T13:46:41Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 55ae178c-584e-5add-b436-4f3674a7b2cf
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
    phase: Pending
    podIP: 10.244.1.10
    startTime: '2026-03-02T13:46:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:46:41Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:46:46Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: train
      state:
        waiting:
          reason: ImagePullBackOff
          message: Back-off pulling image "registry.example.com/ml/train:1.0"
      lastState: {}
      restartCount: 0
      ready: false
      started: false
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
    uid: 2f321f59-df68-5119-8d0b-fe791d8f3ae7
  reason: Failed
  message: 'Failed to pull image "registry.example.com/ml/train:1.0": rpc error: code
    = NotFound desc = failed to pull and unpack image "registry.example.com/ml/train:1.0":
    failed to resolve reference "registry.example.com/ml/train:1.0": registry.example.com/ml/train:1.0:
    not found'
  type: Warning
  firstTimestamp: '2026-03-02T13:46:45Z'
  lastTimestamp: '2026-03-02T13:49:30Z'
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
    uid: 2f321f59-df68-5119-8d0b-fe791d8f3ae7
  reason: BackOff
  message: Back-off pulling image "registry.example.com/ml/train:1.0"
  type: Normal
  firstTimestamp: '2026-03-02T13:46:46Z'
  lastTimestamp: '2026-03-02T13:52:00Z'
  count: 1
- apiVersion: v1
  kind: Event
  metadata:
    name: e4
    namespace: default
    uid: e4
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: j-x7k2p
    namespace: default
    uid: 2f321f59-df68-5119-8d0b-fe791d8f3ae7
  reason: Pulling
  message: Pulling image "registry.example.com/ml/train:1.0"
  type: Normal
  firstTimestamp: '2026-03-02T13:46:43Z'
  lastTimestamp: '2026-03-02T13:52:15Z'
  count: 1
