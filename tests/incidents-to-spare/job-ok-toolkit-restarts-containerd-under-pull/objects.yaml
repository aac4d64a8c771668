apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 27597fdc-1249-5efd-9d41-d4791f74b43a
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
    uid: 8520d1f7-7100-54cc-8dad-7086f15e5e28
    creationTimestamp: '2026-03-02T13:46:41Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 27597fdc-1249-5efd-9d41-d4791f74b43a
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
    uid: 8520d1f7-7100-54cc-8dad-7086f15e5e28
  reason: Pulling
  message: Pulling image "registry.example.com/ml/train:1.0"
  type: Normal
  firstTimestamp: '2026-03-02T13:46:50Z'
  lastTimestamp: '2026-03-02T13:50:00Z'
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
    uid: 8520d1f7-7100-54cc-8dad-7086f15e5e28
  reason: Failed
  message: 'Failed to pull image "registry.example.com/ml/train:1.0": rpc error: code
    = NotFound desc = failed to pull and unpack image "registry.example.com/ml/train:1.0":
    failed to copy: unable to lease content: lease does not exist: not found'
  type: Warning
  firstTimestamp: '2026-03-02T13:59:52Z'
  lastTimestamp: '2026-03-02T13:59:52Z'
  count: 1
