apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 12c0eef9-8e1b-5b67-ab1f-3f8234fbce3e
    creationTimestamp: '2026-03-02T13:25:00Z'
    labels: {}
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 100
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: cv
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
          - python cv.py --folds 10 --skip-done
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
  status:
    active: 1
    startTime: '2026-03-02T13:25:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-aaaaa
    namespace: default
    uid: 4fe972ee-5d02-590d-8a09-021ba0fb0a15
    creationTimestamp: '2026-03-02T13:25:06Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 12c0eef9-8e1b-5b67-ab1f-3f8234fbce3e
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: cv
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
      - python cv.py --folds 10 --skip-done
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-01
  status:
    phase: Failed
    podIP: 10.244.1.10
    startTime: '2026-03-02T13:25:06Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:25:06Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:25:11Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: cv
      state:
        terminated:
          startedAt: '2026-03-02T13:25:10Z'
          finishedAt: '2026-03-02T13:33:00Z'
          exitCode: 134
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-bbbbb
    namespace: default
    uid: e5b60f39-0dcc-52a6-b1cd-54728cf76a07
    creationTimestamp: '2026-03-02T13:33:11Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 12c0eef9-8e1b-5b67-ab1f-3f8234fbce3e
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: cv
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
      - python cv.py --folds 10 --skip-done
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
    startTime: '2026-03-02T13:33:11Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:33:11Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:33:16Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: cv
      state:
        terminated:
          startedAt: '2026-03-02T13:33:15Z'
          finishedAt: '2026-03-02T13:41:05Z'
          exitCode: 134
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-ccccc
    namespace: default
    uid: 7e918e65-e05e-5b85-a05e-b13bc8727ab4
    creationTimestamp: '2026-03-02T13:41:26Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 12c0eef9-8e1b-5b67-ab1f-3f8234fbce3e
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: cv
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
      - python cv.py --folds 10 --skip-done
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-03
  status:
    phase: Failed
    podIP: 10.244.3.10
    startTime: '2026-03-02T13:41:26Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:41:26Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:41:31Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: cv
      state:
        terminated:
          startedAt: '2026-03-02T13:41:30Z'
          finishedAt: '2026-03-02T13:49:20Z'
          exitCode: 134
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-ddddd
    namespace: default
    uid: cc9ff278-e5d5-5281-8856-e3a27502ea1f
    creationTimestamp: '2026-03-02T13:50:01Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 12c0eef9-8e1b-5b67-ab1f-3f8234fbce3e
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: cv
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
      - python cv.py --folds 10 --skip-done
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-04
  status:
    phase: Failed
    podIP: 10.244.4.10
    startTime: '2026-03-02T13:50:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:50:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:50:06Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: cv
      state:
        terminated:
          startedAt: '2026-03-02T13:50:05Z'
          finishedAt: '2026-03-02T13:57:55Z'
          exitCode: 134
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: 7b715a1e-2008-5751-9a99-d5e28754c0cc
    creationTimestamp: '2026-03-02T13:59:16Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 12c0eef9-8e1b-5b67-ab1f-3f8234fbce3e
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: cv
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
      - python cv.py --folds 10 --skip-done
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-05
  status:
    phase: Running
    podIP: 10.244.5.10
    startTime: '2026-03-02T13:59:16Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:59:16Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T13:59:21Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: cv
      state:
        running:
          startedAt: '2026-03-02T13:59:20Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
