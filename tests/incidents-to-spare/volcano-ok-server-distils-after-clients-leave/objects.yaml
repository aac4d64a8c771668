apiVersion: v1
kind: List
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 71edad40-0f10-56cf-bcb4-a4f4d4aef7d1
    creationTimestamp: '2026-03-02T12:36:40Z'
    labels: {}
  spec:
    schedulerName: volcano
    minAvailable: 3
    plugins:
      svc: []
      env: []
    tasks:
    - name: server
      replicas: 1
      template:
        spec:
          restartPolicy: Never
          containers:
          - name: server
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
            - python server.py --rounds 40 --distil-epochs 20
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: data
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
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
            - python client.py --server j-server-0.j:8080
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
      lastTransitionTime: '2026-03-02T12:36:50Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-server-0
    namespace: default
    uid: ec2f6546-2063-5c80-b7c4-987999cb2405
    creationTimestamp: '2026-03-02T12:36:41Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: server
      volcano.sh/task-index: '0'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: 71edad40-0f10-56cf-bcb4-a4f4d4aef7d1
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: server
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
      - python server.py --rounds 40 --distil-epochs 20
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
    startTime: '2026-03-02T12:36:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:36:41Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T12:36:46Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: server
      state:
        running:
          startedAt: '2026-03-02T12:36:50Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-0
    namespace: default
    uid: 6fe3a14a-3ba8-52f0-9b63-f3ced686fa5d
    creationTimestamp: '2026-03-02T12:36:41Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: worker
      volcano.sh/task-index: '0'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: 71edad40-0f10-56cf-bcb4-a4f4d4aef7d1
      controller: true
  spec:
    restartPolicy: Never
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
      - python client.py --server j-server-0.j:8080
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-02
  status:
    phase: Succeeded
    podIP: 10.244.2.10
    startTime: '2026-03-02T12:36:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:36:41Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T12:36:46Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: client
      state:
        terminated:
          startedAt: '2026-03-02T12:36:50Z'
          finishedAt: '2026-03-02T13:51:40Z'
          exitCode: 0
          reason: Completed
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-1
    namespace: default
    uid: 1857bd08-ffb6-5aa2-b39f-beb0d034351b
    creationTimestamp: '2026-03-02T12:36:41Z'
    labels:
      volcano.sh/job-name: j
      volcano.sh/task-spec: worker
      volcano.sh/task-index: '1'
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      name: j
      uid: 71edad40-0f10-56cf-bcb4-a4f4d4aef7d1
      controller: true
  spec:
    restartPolicy: Never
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
      - python client.py --server j-server-0.j:8080
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-03
  status:
    phase: Succeeded
    podIP: 10.244.3.10
    startTime: '2026-03-02T12:36:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:36:41Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T12:36:46Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: client
      state:
        terminated:
          startedAt: '2026-03-02T12:36:50Z'
          finishedAt: '2026-03-02T13:51:40Z'
          exitCode: 0
          reason: Completed
      lastState: {}
      restartCount: 0
      ready: false
      started: false
