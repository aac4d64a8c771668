apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 48371fdf-4877-579a-9014-fc0e749e21d9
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
        initContainers:
        - name: wait-for-dataset
          image: registry.example.com/ml/train:1.0
          resources:
            limits:
              cpu: 16
              memory: 64Gi
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
          command:
          - bash
          - -c
          - gsutil stat gs://ml/export/2026-03-02/_SUCCESS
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
    uid: c0f77dd2-be3e-533c-ac43-d3b237184b25
    creationTimestamp: '2026-03-02T13:45:01Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 48371fdf-4877-579a-9014-fc0e749e21d9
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
    initContainers:
    - name: wait-for-dataset
      image: registry.example.com/ml/train:1.0
      resources:
        limits:
          cpu: 16
          memory: 64Gi
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - gsutil stat gs://ml/export/2026-03-02/_SUCCESS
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
          reason: PodInitializing
          message: ''
      restartCount: 0
      ready: false
    initContainerStatuses:
    - name: wait-for-dataset
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container
      lastState:
        terminated:
          startedAt: '2026-03-02T13:56:38Z'
          finishedAt: '2026-03-02T13:56:42Z'
          exitCode: 1
          reason: Error
      restartCount: 6
      ready: false
      started: false
