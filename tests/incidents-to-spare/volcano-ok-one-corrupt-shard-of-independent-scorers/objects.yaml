apiVersion: v1
kind: List
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 63514e90-f843-5226-a23b-8993c612a3ac
    creationTimestamp: '2026-03-02T13:35:00Z'
    labels: {}
  spec:
    schedulerName: volcano
    minAvailable: 3
    plugins:
      svc: []
      env: []
    tasks:
    - name: scorer
      replicas: 3
      template:
        spec:
          restartPolicy: OnFailure
          containers:
          - name: score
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
            - python score.py --shard $VK_TASK_INDEX --num-shards 3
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
    name: j-scorer-0
    namespace: default
    uid: 99999575-aa92-5bc6-bfe1-08bd2b7be62c
    creationTimestamp: '2026-03-02T13:35:01Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: scorer
      volcano.sh/task-index: '0'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: 63514e90-f843-5226-a23b-8993c612a3ac
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: score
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
      - python score.py --shard $VK_TASK_INDEX --num-shards 3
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
    - name: score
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
    name: j-scorer-1
    namespace: default
    uid: 8f8c09c4-0413-51d0-baf1-96afca18e321
    creationTimestamp: '2026-03-02T13:35:01Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: scorer
      volcano.sh/task-index: '1'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: 63514e90-f843-5226-a23b-8993c612a3ac
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: score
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
      - python score.py --shard $VK_TASK_INDEX --num-shards 3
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
    - name: score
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
    name: j-scorer-2
    namespace: default
    uid: 1cace9b4-fb65-5b32-a1da-65cd86c4917c
    creationTimestamp: '2026-03-02T13:35:01Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: scorer
      volcano.sh/task-index: '2'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: 63514e90-f843-5226-a23b-8993c612a3ac
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: score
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
      - python score.py --shard $VK_TASK_INDEX --num-shards 3
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-03
  status:
    phase: Running
    podIP: 10.244.3.10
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
    - name: score
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container
      lastState:
        terminated:
          startedAt: '2026-03-02T13:57:50Z'
          finishedAt: '2026-03-02T13:58:00Z'
          exitCode: 1
          reason: Error
      restartCount: 8
      ready: false
      started: false
