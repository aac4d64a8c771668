apiVersion: v1
kind: List
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 922b8afc-14c3-583d-8b64-76e982789311
    creationTimestamp: '2026-03-02T13:10:00Z'
    labels: {}
  spec:
    schedulerName: volcano
    minAvailable: 2
    plugins:
      svc: []
      env: []
    tasks:
    - name: load
      replicas: 1
      template:
        spec:
          restartPolicy: OnFailure
          containers:
          - name: load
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
            - python load_features.py
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: data
    - name: redis
      replicas: 1
      template:
        spec:
          restartPolicy: OnFailure
          containers:
          - name: redis
            image: redis:7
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
            - redis-server
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: data
    - name: worker
      replicas: 1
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
      dependsOn:
        name:
        - load
  status:
    state:
      phase: Running
      lastTransitionTime: '2026-03-02T13:10:10Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-load-0
    namespace: default
    uid: b16250b1-4f3b-553c-8c6d-6cfe22503715
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: load
      volcano.sh/task-index: '0'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: 922b8afc-14c3-583d-8b64-76e982789311
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: load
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
      - python load_features.py
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-01
  status:
    phase: Succeeded
    podIP: 10.244.1.10
    startTime: '2026-03-02T13:10:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:10:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:10:06Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: load
      state:
        terminated:
          startedAt: '2026-03-02T13:10:10Z'
          finishedAt: '2026-03-02T13:53:20Z'
          exitCode: 0
          reason: Completed
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-redis-0
    namespace: default
    uid: 9ea865c4-d877-52c8-8a1b-39373a232419
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: redis
      volcano.sh/task-index: '0'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: 922b8afc-14c3-583d-8b64-76e982789311
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: redis
      image: redis:7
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
      - redis-server
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-02
  status:
    phase: Running
    podIP: 10.244.2.10
    startTime: '2026-03-02T13:10:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:10:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T13:10:06Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: redis
      state:
        running:
          startedAt: '2026-03-02T13:10:10Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Event
  metadata:
    name: e3
    namespace: default
    uid: e3
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: j
    namespace: default
    uid: 922b8afc-14c3-583d-8b64-76e982789311
  reason: FailedCreate
  message: 'Error creating pods: [failed to create pod j-worker-0, err: pods "j-worker-0"
    is forbidden: exceeded quota: gpu, requested: requests.nvidia.com/gpu=1, used:
    requests.nvidia.com/gpu=8, limited: requests.nvidia.com/gpu=8]'
  type: Warning
  firstTimestamp: '2026-03-02T13:53:22Z'
  lastTimestamp: '2026-03-02T13:59:40Z'
  count: 1
