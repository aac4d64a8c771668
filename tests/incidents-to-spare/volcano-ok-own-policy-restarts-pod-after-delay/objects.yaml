apiVersion: v1
kind: List
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: bb24a217-2d38-5ece-883e-9c8763f786bb
    creationTimestamp: '2026-03-02T12:20:00Z'
    labels: {}
  spec:
    schedulerName: volcano
    minAvailable: 1
    plugins:
      svc: []
      env: []
    tasks:
    - name: master
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
          - name: learner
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
            - python learner.py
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
          restartPolicy: Never
          containers:
          - name: actor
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
            - python actor.py
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: data
    policies:
    - event: PodFailed
      action: RestartPod
      timeout: 20m
  status:
    state:
      phase: Running
      lastTransitionTime: '2026-03-02T12:20:10Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-master-0
    namespace: default
    uid: 7438e23a-a9ee-5e2d-a501-285901b9d7d0
    creationTimestamp: '2026-03-02T12:20:01Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: master
      volcano.sh/task-index: '0'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: bb24a217-2d38-5ece-883e-9c8763f786bb
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: learner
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
      - python learner.py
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
    - name: learner
      state:
        running:
          startedAt: '2026-03-02T12:20:10Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-0
    namespace: default
    uid: 7663d646-f1f4-5ab4-86cd-8c4e46a03cc7
    creationTimestamp: '2026-03-02T12:20:01Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: worker
      volcano.sh/task-index: '0'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: bb24a217-2d38-5ece-883e-9c8763f786bb
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: actor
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
      - python actor.py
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
    - name: actor
      state:
        terminated:
          startedAt: '2026-03-02T12:20:10Z'
          finishedAt: '2026-03-02T13:48:00Z'
          exitCode: 137
          reason: OOMKilled
      lastState: {}
      restartCount: 0
      ready: false
      started: false
