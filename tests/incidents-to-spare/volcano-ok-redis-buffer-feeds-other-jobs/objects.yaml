apiVersion: v1
kind: List
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: f76c392d-ef36-5c8b-8ebc-41284371ecc4
    creationTimestamp: '2026-03-02T12:20:00Z'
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
          restartPolicy: OnFailure
          containers:
          - name: collect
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
            - python collect.py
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
            ports:
            - containerPort: 6379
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
      lastTransitionTime: '2026-03-02T12:20:10Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-0
    namespace: default
    uid: 5de3bdb3-b231-5223-8167-957f6ecdb72d
    creationTimestamp: '2026-03-02T12:20:01Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: worker
      volcano.sh/task-index: '0'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: f76c392d-ef36-5c8b-8ebc-41284371ecc4
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: collect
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
      - python collect.py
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
    startTime: '2026-03-02T12:20:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:20:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T12:20:06Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: collect
      state:
        terminated:
          startedAt: '2026-03-02T12:20:10Z'
          finishedAt: '2026-03-02T13:40:00Z'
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
    uid: 7f872b27-d8c5-5f39-b7f9-c115c0da5cec
    creationTimestamp: '2026-03-02T12:20:01Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: redis
      volcano.sh/task-index: '0'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: f76c392d-ef36-5c8b-8ebc-41284371ecc4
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
      ports:
      - containerPort: 6379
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
    startTime: '2026-03-02T12:20:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:20:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T12:20:06Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: redis
      state:
        running:
          startedAt: '2026-03-02T12:20:10Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
