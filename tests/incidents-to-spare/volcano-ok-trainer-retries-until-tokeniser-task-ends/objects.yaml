apiVersion: v1
kind: List
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 4b13cb41-5624-52e4-921c-da095eadab8b
    creationTimestamp: '2026-03-02T13:40:00Z'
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
            - python train.py --data /data/tok/train.bin
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: data
    - name: tokenize
      replicas: 1
      template:
        spec:
          restartPolicy: OnFailure
          containers:
          - name: prep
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
            - python prepare.py --out /data/tok/train.bin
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
      lastTransitionTime: '2026-03-02T13:40:10Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-0
    namespace: default
    uid: db8b80fe-1257-5a91-af58-d7ef32b0aa32
    creationTimestamp: '2026-03-02T13:40:01Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: worker
      volcano.sh/task-index: '0'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: 4b13cb41-5624-52e4-921c-da095eadab8b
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
      - python train.py --data /data/tok/train.bin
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
    startTime: '2026-03-02T13:40:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:40:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:40:06Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: train
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container
      lastState:
        terminated:
          startedAt: '2026-03-02T13:57:15Z'
          finishedAt: '2026-03-02T13:57:30Z'
          exitCode: 1
          reason: Error
      restartCount: 7
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-tokenize-0
    namespace: default
    uid: 793cc352-3194-5793-96ec-f5a644f59fc9
    creationTimestamp: '2026-03-02T13:40:01Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: tokenize
      volcano.sh/task-index: '0'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: 4b13cb41-5624-52e4-921c-da095eadab8b
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: prep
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
      - python prepare.py --out /data/tok/train.bin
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
    startTime: '2026-03-02T13:40:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:40:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T13:40:06Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: prep
      state:
        running:
          startedAt: '2026-03-02T13:40:10Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
