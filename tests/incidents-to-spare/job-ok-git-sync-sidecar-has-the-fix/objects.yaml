apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 9fa9396a-4240-5091-ae3c-ff55d49f946a
    creationTimestamp: '2026-03-02T13:16:40Z'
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
          - python /data/src/train/train.py
        initContainers:
        - name: git-sync
          image: registry.k8s.io/git-sync/git-sync:v4.3.0
          resources:
            limits:
              cpu: 16
              memory: 64Gi
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
          restartPolicy: Always
          args:
          - --repo=https://git.example.com/ml/train
          - --ref=main
          - --root=/data/src
          - --period=30s
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
  status:
    active: 1
    startTime: '2026-03-02T13:16:40Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: 9e2ec5a8-c460-5a7b-9dda-918670749cb1
    creationTimestamp: '2026-03-02T13:16:41Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 9fa9396a-4240-5091-ae3c-ff55d49f946a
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
      - python /data/src/train/train.py
    initContainers:
    - name: git-sync
      image: registry.k8s.io/git-sync/git-sync:v4.3.0
      resources:
        limits:
          cpu: 16
          memory: 64Gi
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      restartPolicy: Always
      args:
      - --repo=https://git.example.com/ml/train
      - --ref=main
      - --root=/data/src
      - --period=30s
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
    startTime: '2026-03-02T13:16:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:16:41Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T13:16:46Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: train
      state:
        running:
          startedAt: '2026-03-02T13:59:00Z'
      lastState:
        terminated:
          startedAt: '2026-03-02T13:49:40Z'
          finishedAt: '2026-03-02T13:57:40Z'
          exitCode: 1
          reason: Error
      restartCount: 4
      ready: true
      started: true
    initContainerStatuses:
    - name: git-sync
      state:
        running:
          startedAt: '2026-03-02T13:16:45Z'
      restartCount: 0
      ready: true
