apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 0c20892e-20e8-51de-aec7-103cf75ab0df
    creationTimestamp: '2026-03-02T12:36:40Z'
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
              nvidia.com/gpu: 8
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
          command:
          - bash
          - -c
          - python train.py --save-on-sigterm
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
        terminationGracePeriodSeconds: 1800
    podReplacementPolicy: Failed
  status:
    active: 0
    terminating: 1
    startTime: '2026-03-02T12:36:40Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: f23602c0-7dff-522c-bbdd-b037e9e6f94b
    creationTimestamp: '2026-03-02T12:36:41Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 0c20892e-20e8-51de-aec7-103cf75ab0df
      controller: true
    deletionTimestamp: '2026-03-02T14:23:20Z'
    deletionGracePeriodSeconds: 1800
  spec:
    restartPolicy: Never
    containers:
    - name: train
      image: registry.example.com/ml/train:1.0
      resources:
        limits:
          cpu: 16
          memory: 64Gi
          nvidia.com/gpu: 8
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - python train.py --save-on-sigterm
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    terminationGracePeriodSeconds: 1800
    nodeName: node-01
  status:
    phase: Running
    podIP: 10.244.1.10
    startTime: '2026-03-02T12:36:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:36:41Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T12:36:46Z'
      reason: ''
      message: ''
    - type: DisruptionTarget
      status: 'True'
      lastTransitionTime: '2026-03-02T13:53:20Z'
      reason: EvictionByEvictionAPI
      message: 'Eviction API: evicting'
    containerStatuses:
    - name: train
      state:
        running:
          startedAt: '2026-03-02T12:36:50Z'
      lastState: {}
      restartCount: 0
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
    uid: f23602c0-7dff-522c-bbdd-b037e9e6f94b
  reason: Killing
  message: Stopping container train
  type: Normal
  firstTimestamp: '2026-03-02T13:53:20Z'
  lastTimestamp: '2026-03-02T13:53:20Z'
  count: 1
