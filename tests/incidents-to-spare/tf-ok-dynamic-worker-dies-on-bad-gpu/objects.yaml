apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    name: j
    namespace: default
    uid: 6bd1534b-d5b6-5f37-9f3c-9033ae732d13
    creationTimestamp: '2026-03-02T13:35:00Z'
    labels: {}
  spec:
    tfReplicaSpecs:
      PS:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            restartPolicy: Never
            containers:
            - name: tensorflow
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
              - python train.py --async --summaries /data/tb
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: data
      Worker:
        replicas: 3
        restartPolicy: Never
        template:
          spec:
            restartPolicy: Never
            containers:
            - name: tensorflow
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
              - python train.py --async --summaries /data/tb
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: data
    enableDynamicWorker: true
    successPolicy: AllWorkers
  status:
    conditions:
    - type: Created
      status: 'True'
      lastTransitionTime: '2026-03-02T13:35:00Z'
      reason: TFJobCreated
      message: ''
    - type: Running
      status: 'True'
      lastTransitionTime: '2026-03-02T13:35:10Z'
      reason: TFJobRunning
      message: ''
    startTime: '2026-03-02T13:35:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-ps-0
    namespace: default
    uid: 9dfbb6a0-34a0-5f56-8903-2085c5d37386
    creationTimestamp: '2026-03-02T13:35:01Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: ps
      training.kubeflow.org/replica-index: '0'
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: TFJob
      name: j
      uid: 6bd1534b-d5b6-5f37-9f3c-9033ae732d13
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: tensorflow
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
      - python train.py --async --summaries /data/tb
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
    - name: tensorflow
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
    name: j-worker-0
    namespace: default
    uid: c687ded5-5e78-5806-b7eb-e6f6f15c28de
    creationTimestamp: '2026-03-02T13:35:01Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '0'
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: TFJob
      name: j
      uid: 6bd1534b-d5b6-5f37-9f3c-9033ae732d13
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: tensorflow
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
      - python train.py --async --summaries /data/tb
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
    - name: tensorflow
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
    name: j-worker-1
    namespace: default
    uid: aeede4e1-8d36-565f-b3bf-fdf9ec80b39d
    creationTimestamp: '2026-03-02T13:35:01Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '1'
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: TFJob
      name: j
      uid: 6bd1534b-d5b6-5f37-9f3c-9033ae732d13
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: tensorflow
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
      - python train.py --async --summaries /data/tb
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
      status: 'True'
      lastTransitionTime: '2026-03-02T13:35:06Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: tensorflow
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
    name: j-worker-2
    namespace: default
    uid: 789d648b-d4b3-59cd-8ead-54aef4accc9e
    creationTimestamp: '2026-03-02T13:35:01Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '2'
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: TFJob
      name: j
      uid: 6bd1534b-d5b6-5f37-9f3c-9033ae732d13
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: tensorflow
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
      - python train.py --async --summaries /data/tb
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
    - name: tensorflow
      state:
        terminated:
          startedAt: '2026-03-02T13:35:10Z'
          finishedAt: '2026-03-02T13:35:30Z'
          exitCode: 1
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
