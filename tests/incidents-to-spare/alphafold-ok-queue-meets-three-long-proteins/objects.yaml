apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: bd46be37-547c-58bc-8f34-838c8e7b00f3
    creationTimestamp: '2026-03-02T02:53:20Z'
    labels: {}
  spec:
    parallelism: 1
    completions: 40
    backoffLimit: 100
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: fold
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
          - python fold_next.py --queue redis://queue:6379/0
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
  status:
    active: 1
    succeeded: 3
    failed: 3
    startTime: '2026-03-02T02:53:20Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-okok0
    namespace: default
    uid: 1bae5e69-7c80-588b-a94d-82b07c807b52
    creationTimestamp: '2026-03-02T02:53:25Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: bd46be37-547c-58bc-8f34-838c8e7b00f3
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: fold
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
      - python fold_next.py --queue redis://queue:6379/0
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
    startTime: '2026-03-02T02:53:25Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T02:53:25Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T02:53:30Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: fold
      state:
        terminated:
          startedAt: '2026-03-02T02:53:30Z'
          finishedAt: '2026-03-02T06:13:20Z'
          exitCode: 0
          reason: Completed
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-okok1
    namespace: default
    uid: e6bdd864-7a91-51d7-bfee-c3aaf26e5f22
    creationTimestamp: '2026-03-02T06:13:25Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: bd46be37-547c-58bc-8f34-838c8e7b00f3
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: fold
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
      - python fold_next.py --queue redis://queue:6379/0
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
    startTime: '2026-03-02T06:13:25Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T06:13:25Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T06:13:30Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: fold
      state:
        terminated:
          startedAt: '2026-03-02T06:13:30Z'
          finishedAt: '2026-03-02T09:33:20Z'
          exitCode: 0
          reason: Completed
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-okok2
    namespace: default
    uid: bf178776-c5d1-5e27-83c3-ff4d99190916
    creationTimestamp: '2026-03-02T09:33:25Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: bd46be37-547c-58bc-8f34-838c8e7b00f3
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: fold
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
      - python fold_next.py --queue redis://queue:6379/0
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
    startTime: '2026-03-02T09:33:25Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T09:33:25Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T09:33:30Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: fold
      state:
        terminated:
          startedAt: '2026-03-02T09:33:30Z'
          finishedAt: '2026-03-02T12:28:20Z'
          exitCode: 0
          reason: Completed
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-oomm0
    namespace: default
    uid: eb73e87e-ec10-5321-a1bb-60d374de6a38
    creationTimestamp: '2026-03-02T12:28:25Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: bd46be37-547c-58bc-8f34-838c8e7b00f3
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: fold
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
      - python fold_next.py --queue redis://queue:6379/0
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
    startTime: '2026-03-02T12:28:25Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:28:25Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T12:28:30Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: fold
      state:
        terminated:
          startedAt: '2026-03-02T12:28:30Z'
          finishedAt: '2026-03-02T12:56:40Z'
          exitCode: 1
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-oomm1
    namespace: default
    uid: 60d78d31-9989-5f2e-bddb-5ccbfe37d4a7
    creationTimestamp: '2026-03-02T12:56:55Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: bd46be37-547c-58bc-8f34-838c8e7b00f3
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: fold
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
      - python fold_next.py --queue redis://queue:6379/0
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
    startTime: '2026-03-02T12:56:55Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:56:55Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T12:57:00Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: fold
      state:
        terminated:
          startedAt: '2026-03-02T12:57:00Z'
          finishedAt: '2026-03-02T13:25:00Z'
          exitCode: 1
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-oomm2
    namespace: default
    uid: 97e963ea-ce26-5fd8-9756-aaec56dda202
    creationTimestamp: '2026-03-02T13:25:25Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: bd46be37-547c-58bc-8f34-838c8e7b00f3
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: fold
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
      - python fold_next.py --queue redis://queue:6379/0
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
    startTime: '2026-03-02T13:25:25Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:25:25Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:25:30Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: fold
      state:
        terminated:
          startedAt: '2026-03-02T13:25:30Z'
          finishedAt: '2026-03-02T13:55:00Z'
          exitCode: 1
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
    uid: c1296f30-149d-5cb3-b726-0137c7c1f43f
    creationTimestamp: '2026-03-02T13:55:45Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: bd46be37-547c-58bc-8f34-838c8e7b00f3
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: fold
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
      - python fold_next.py --queue redis://queue:6379/0
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-07
  status:
    phase: Running
    podIP: 10.244.7.10
    startTime: '2026-03-02T13:55:45Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:55:45Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T13:55:50Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: fold
      state:
        running:
          startedAt: '2026-03-02T13:55:50Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
