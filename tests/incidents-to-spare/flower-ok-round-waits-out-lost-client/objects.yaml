apiVersion: v1
kind: List
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: d432ea89-e9ae-5e8b-a1cb-1153ea15187f
    creationTimestamp: '2026-03-02T12:53:20Z'
    labels: {}
  spec:
    schedulerName: volcano
    minAvailable: 4
    plugins:
      svc: []
      env: []
    tasks:
    - name: master
      replicas: 1
      template:
        spec:
          restartPolicy: OnFailure
          containers:
          - name: server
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
            - python server.py --round-timeout 1200 --min-fit-clients 2
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: data
    - name: client
      replicas: 3
      template:
        spec:
          restartPolicy: OnFailure
          containers:
          - name: client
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
            - python client.py --server j-master-0.j:8080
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
      lastTransitionTime: '2026-03-02T12:53:30Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-master-0
    namespace: default
    uid: e35532b8-b46d-56b7-a1b3-cb7a18d0326f
    creationTimestamp: '2026-03-02T12:53:21Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: master
      volcano.sh/task-index: '0'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: d432ea89-e9ae-5e8b-a1cb-1153ea15187f
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: server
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
      - python server.py --round-timeout 1200 --min-fit-clients 2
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
    startTime: '2026-03-02T12:53:21Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:53:21Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T12:53:26Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: server
      state:
        running:
          startedAt: '2026-03-02T12:53:30Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-client-0
    namespace: default
    uid: f33c26a4-9455-5813-947f-9cfca4d2347d
    creationTimestamp: '2026-03-02T12:53:21Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: client
      volcano.sh/task-index: '0'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: d432ea89-e9ae-5e8b-a1cb-1153ea15187f
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: client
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
      - python client.py --server j-master-0.j:8080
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
    startTime: '2026-03-02T12:53:21Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:53:21Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T12:53:26Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: client
      state:
        running:
          startedAt: '2026-03-02T12:53:30Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-client-1
    namespace: default
    uid: 3c348020-b1ed-5bd6-8fed-9af96baf4a1a
    creationTimestamp: '2026-03-02T12:53:21Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: client
      volcano.sh/task-index: '1'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: d432ea89-e9ae-5e8b-a1cb-1153ea15187f
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: client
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
      - python client.py --server j-master-0.j:8080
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
    startTime: '2026-03-02T12:53:21Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:53:21Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T12:53:26Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: client
      state:
        running:
          startedAt: '2026-03-02T12:53:30Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-client-2
    namespace: default
    uid: fa025f52-5ac7-5984-bbb1-d8688223bf41
    creationTimestamp: '2026-03-02T12:53:21Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: client
      volcano.sh/task-index: '2'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: d432ea89-e9ae-5e8b-a1cb-1153ea15187f
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: client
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
      - python client.py --server j-master-0.j:8080
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-04
  status:
    phase: Running
    podIP: 10.244.4.10
    startTime: '2026-03-02T12:53:21Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:53:21Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T12:53:26Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: client
      state:
        running:
          startedAt: '2026-03-02T13:46:25Z'
      lastState:
        terminated:
          startedAt: '2026-03-02T12:53:30Z'
          finishedAt: '2026-03-02T13:46:15Z'
          exitCode: 137
          reason: OOMKilled
      restartCount: 1
      ready: true
      started: true
