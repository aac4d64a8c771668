apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    name: j
    namespace: default
    uid: 13e58a06-2006-5a1e-8fdd-aa759a9df879
    creationTimestamp: '2026-03-02T09:50:00Z'
    labels: {}
  spec:
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            restartPolicy: Never
            containers:
            - name: pytorch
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
              - python impala.py
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: data
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            restartPolicy: Never
            containers:
            - name: pytorch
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
              - python impala.py
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: data
    runPolicy:
      cleanPodPolicy: None
  status:
    conditions:
    - type: Created
      status: 'True'
      lastTransitionTime: '2026-03-02T09:50:00Z'
      reason: PyTorchJobCreated
      message: ''
    - type: Running
      status: 'False'
      lastTransitionTime: '2026-03-02T09:50:10Z'
      reason: PyTorchJobRunning
      message: ''
    - type: Failed
      status: 'True'
      lastTransitionTime: '2026-03-02T13:51:42Z'
      reason: PyTorchJobFailed
      message: PyTorchJob j is failed because 1 Worker replica(s) failed.
    startTime: '2026-03-02T09:50:00Z'
    completionTime: '2026-03-02T13:51:42Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-master-0
    namespace: default
    uid: 71123db3-cbbe-577d-b74c-ed4a784afe63
    creationTimestamp: '2026-03-02T09:50:01Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: master
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/job-role: master
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: j
      uid: 13e58a06-2006-5a1e-8fdd-aa759a9df879
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: pytorch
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
      - python impala.py
      env:
      - name: MASTER_ADDR
        value: j-master-0
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_ADDR
        value: j-master-0
      - name: PET_MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '3'
      - name: PET_NNODES
        value: '3'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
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
    startTime: '2026-03-02T09:50:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T09:50:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T09:50:06Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: pytorch
      state:
        running:
          startedAt: '2026-03-02T09:50:10Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-0
    namespace: default
    uid: 9c49d07a-be00-5e21-a745-e1c08fc0b7fc
    creationTimestamp: '2026-03-02T09:50:01Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '0'
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: j
      uid: 13e58a06-2006-5a1e-8fdd-aa759a9df879
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: pytorch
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
      - python impala.py
      env:
      - name: MASTER_ADDR
        value: j-master-0
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_ADDR
        value: j-master-0
      - name: PET_MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '3'
      - name: PET_NNODES
        value: '3'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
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
    startTime: '2026-03-02T09:50:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T09:50:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T09:50:06Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: pytorch
      state:
        running:
          startedAt: '2026-03-02T09:50:10Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-1
    namespace: default
    uid: bf663c33-5bda-5a8a-816d-1501da59dd18
    creationTimestamp: '2026-03-02T09:50:01Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '1'
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: j
      uid: 13e58a06-2006-5a1e-8fdd-aa759a9df879
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: pytorch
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
      - python impala.py
      env:
      - name: MASTER_ADDR
        value: j-master-0
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_ADDR
        value: j-master-0
      - name: PET_MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '3'
      - name: PET_NNODES
        value: '3'
      - name: RANK
        value: '2'
      - name: PET_NODE_RANK
        value: '2'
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
    startTime: '2026-03-02T09:50:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T09:50:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T09:50:06Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: pytorch
      state:
        terminated:
          startedAt: '2026-03-02T09:50:10Z'
          finishedAt: '2026-03-02T13:51:40Z'
          exitCode: 137
          reason: OOMKilled
      lastState: {}
      restartCount: 0
      ready: false
      started: false
