apiVersion: v1
kind: List
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: d0a186aa-f2dd-53b2-9b5b-f98f1bd95885
    creationTimestamp: '2026-03-02T13:35:00Z'
    labels: {}
  spec:
    schedulerName: volcano
    minAvailable: 2
    plugins:
      svc: []
      env: []
    tasks:
    - name: worker
      replicas: 1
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
            - python train.py > /data/train.log 2>&1
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: data
    - name: prefetch
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
          - name: warm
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
            - python warm_cache.py /data/shards
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: data
  status:
    state:
      phase: Running
      lastTransitionTime: '2026-03-02T13:35:10Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-0
    namespace: default
    uid: 13519ce0-a8aa-505c-a247-e69c67bfbb62
    creationTimestamp: '2026-03-02T13:35:01Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: worker
      volcano.sh/task-index: '0'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: d0a186aa-f2dd-53b2-9b5b-f98f1bd95885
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
      - python train.py > /data/train.log 2>&1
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
    startTime: '2026-03-02T13:35:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:35:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T13:35:06Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: train
      state:
        running:
          startedAt: '2026-03-02T13:35:10Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-prefetch-0
    namespace: default
    uid: 4b47421e-570f-563d-a15c-7558b218bbb8
    creationTimestamp: '2026-03-02T13:35:01Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: prefetch
      volcano.sh/task-index: '0'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: d0a186aa-f2dd-53b2-9b5b-f98f1bd95885
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: warm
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
      - python warm_cache.py /data/shards
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-02
  status:
    phase: Failed
    podIP: 10.244.2.10
    startTime: '2026-03-02T13:35:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:35:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:35:06Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: warm
      state:
        terminated:
          startedAt: '2026-03-02T13:35:10Z'
          finishedAt: '2026-03-02T13:35:16Z'
          exitCode: 1
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
