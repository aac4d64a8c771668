apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 8ce420c9-5641-504e-91d3-bf2929c5e47a
    creationTimestamp: '2026-03-02T13:45:00Z'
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
        - name: cfg
          configMap:
            name: run-config
        securityContext:
          fsGroup: 1000
  status:
    active: 1
    startTime: '2026-03-02T13:45:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: eaf97b21-b504-5ecd-8453-619823841f5b
    creationTimestamp: '2026-03-02T13:45:01Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 8ce420c9-5641-504e-91d3-bf2929c5e47a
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
    - name: cfg
      configMap:
        name: run-config
    securityContext:
      fsGroup: 1000
    nodeName: node-01
  status:
    phase: Pending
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
          reason: ContainerCreating
          message: ''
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
    uid: eaf97b21-b504-5ecd-8453-619823841f5b
  reason: FailedMount
  message: 'MountVolume.SetUp failed for volume "cfg" : configmap "run-config" not
    found'
  type: Warning
  firstTimestamp: '2026-03-02T13:45:05Z'
  lastTimestamp: '2026-03-02T13:57:30Z'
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
    uid: eaf97b21-b504-5ecd-8453-619823841f5b
  reason: VolumePermissionChangeInProgress
  message: Setting volume ownership for /var/lib/kubelet/pods/5c1d/volumes/kubernetes.io~csi/data/mount,
    processed 1840213 files.
  type: Warning
  firstTimestamp: '2026-03-02T13:46:10Z'
  lastTimestamp: '2026-03-02T13:59:50Z'
  count: 1
