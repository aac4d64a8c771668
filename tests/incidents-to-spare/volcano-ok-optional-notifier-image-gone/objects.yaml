apiVersion: v1
kind: List
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: d224e8be-d0f0-51bf-84d9-70a6f3b4b175
    creationTimestamp: '2026-03-02T13:10:00Z'
    labels: {}
  spec:
    schedulerName: volcano
    minAvailable: 1
    plugins:
      svc: []
      env: []
    tasks:
    - name: trainer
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
            - python train.py > /data/train.log 2>&1
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: data
    - name: notifier
      replicas: 1
      template:
        spec:
          restartPolicy: OnFailure
          containers:
          - name: notify
            image: registry.example.com/ml/notify:old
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
            - python notify.py
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: data
      minAvailable: 0
  status:
    state:
      phase: Running
      lastTransitionTime: '2026-03-02T13:10:10Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-trainer-0
    namespace: default
    uid: b9af534c-ab7b-5017-9f8c-e883869a8e5e
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: trainer
      volcano.sh/task-index: '0'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: d224e8be-d0f0-51bf-84d9-70a6f3b4b175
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
    - name: train
      state:
        running:
          startedAt: '2026-03-02T13:10:10Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-notifier-0
    namespace: default
    uid: 964c06ae-d755-5362-a9f6-44e1910ecfcc
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: notifier
      volcano.sh/task-index: '0'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: d224e8be-d0f0-51bf-84d9-70a6f3b4b175
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: notify
      image: registry.example.com/ml/notify:old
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
      - python notify.py
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-02
  status:
    phase: Pending
    podIP: 10.244.2.10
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
    - name: notify
      state:
        waiting:
          reason: ImagePullBackOff
          message: Back-off pulling image "registry.example.com/ml/notify:old"
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Event
  metadata:
    name: e3
    namespace: default
    uid: e3
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: j-notifier-0
    namespace: default
    uid: 964c06ae-d755-5362-a9f6-44e1910ecfcc
  reason: Failed
  message: 'Failed to pull image "registry.example.com/ml/notify:old": rpc error:
    code = NotFound desc = registry.example.com/ml/notify:old: not found'
  type: Warning
  firstTimestamp: '2026-03-02T13:10:20Z'
  lastTimestamp: '2026-03-02T13:58:20Z'
  count: 1
