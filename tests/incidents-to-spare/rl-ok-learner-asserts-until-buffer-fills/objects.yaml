apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: ad1f4429-03a6-54cc-a74b-f6d1eb765db3
    creationTimestamp: '2026-03-02T13:46:40Z'
    labels: {}
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 100
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: learn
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
          - python learner.py --min-replay 50000
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
  status:
    active: 1
    startTime: '2026-03-02T13:46:40Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-aaaaa
    namespace: default
    uid: 5413cbfa-825b-5acb-83ad-003d72e6e335
    creationTimestamp: '2026-03-02T13:46:47Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: ad1f4429-03a6-54cc-a74b-f6d1eb765db3
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: learn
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
      - python learner.py --min-replay 50000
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
    startTime: '2026-03-02T13:46:47Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:46:47Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:46:52Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: learn
      state:
        terminated:
          startedAt: '2026-03-02T13:46:50Z'
          finishedAt: '2026-03-02T13:47:25Z'
          exitCode: 1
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
    uid: 28536246-2717-5889-947a-3f03651c8084
    creationTimestamp: '2026-03-02T13:47:37Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: ad1f4429-03a6-54cc-a74b-f6d1eb765db3
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: learn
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
      - python learner.py --min-replay 50000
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
    startTime: '2026-03-02T13:47:37Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:47:37Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:47:42Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: learn
      state:
        terminated:
          startedAt: '2026-03-02T13:47:40Z'
          finishedAt: '2026-03-02T13:48:15Z'
          exitCode: 1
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
    uid: 3619f556-ac53-5fef-9911-564ac0105331
    creationTimestamp: '2026-03-02T13:48:37Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: ad1f4429-03a6-54cc-a74b-f6d1eb765db3
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: learn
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
      - python learner.py --min-replay 50000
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
    startTime: '2026-03-02T13:48:37Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:48:37Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:48:42Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: learn
      state:
        terminated:
          startedAt: '2026-03-02T13:48:40Z'
          finishedAt: '2026-03-02T13:49:15Z'
          exitCode: 1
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
    uid: bca5f627-0d6d-5965-88da-09af849f9f85
    creationTimestamp: '2026-03-02T13:49:57Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: ad1f4429-03a6-54cc-a74b-f6d1eb765db3
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: learn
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
      - python learner.py --min-replay 50000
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
    startTime: '2026-03-02T13:49:57Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:49:57Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:50:02Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: learn
      state:
        terminated:
          startedAt: '2026-03-02T13:50:00Z'
          finishedAt: '2026-03-02T13:50:35Z'
          exitCode: 1
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-eeeee
    namespace: default
    uid: c3595d40-636d-56c2-9367-52b2ded84724
    creationTimestamp: '2026-03-02T13:51:57Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: ad1f4429-03a6-54cc-a74b-f6d1eb765db3
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: learn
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
      - python learner.py --min-replay 50000
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-05
  status:
    phase: Failed
    podIP: 10.244.5.10
    startTime: '2026-03-02T13:51:57Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:51:57Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:52:02Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: learn
      state:
        terminated:
          startedAt: '2026-03-02T13:52:00Z'
          finishedAt: '2026-03-02T13:52:35Z'
          exitCode: 1
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-fffff
    namespace: default
    uid: 5fc460c7-4f37-58d2-b6bb-ee40a17c8b32
    creationTimestamp: '2026-03-02T13:55:17Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: ad1f4429-03a6-54cc-a74b-f6d1eb765db3
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: learn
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
      - python learner.py --min-replay 50000
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-06
  status:
    phase: Failed
    podIP: 10.244.6.10
    startTime: '2026-03-02T13:55:17Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:55:17Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:55:22Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: learn
      state:
        terminated:
          startedAt: '2026-03-02T13:55:20Z'
          finishedAt: '2026-03-02T13:55:55Z'
          exitCode: 1
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
