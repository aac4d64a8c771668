apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 2b37153d-7146-5ba1-8380-c4233419f935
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
        imagePullSecrets:
        - name: ecr-refreshed-by-cron
  status:
    active: 1
    startTime: '2026-03-02T13:46:40Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: aab5014c-1aae-52c5-a4a1-9f2716b5ee46
    creationTimestamp: '2026-03-02T13:46:41Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 2b37153d-7146-5ba1-8380-c4233419f935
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
    imagePullSecrets:
    - name: ecr-refreshed-by-cron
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
    uid: aab5014c-1aae-52c5-a4a1-9f2716b5ee46
  reason: Failed
  message: 'Failed to pull image "registry.example.com/ml/train:1.0": reading manifest
    1.0 in registry.example.com/ml/train: denied: Your authorization token has expired.
    Reauthenticate and try again.'
  type: Warning
  firstTimestamp: '2026-03-02T13:46:50Z'
  lastTimestamp: '2026-03-02T13:58:20Z'
  count: 1
