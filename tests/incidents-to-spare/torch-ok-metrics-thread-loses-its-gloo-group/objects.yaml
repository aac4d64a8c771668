apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    name: j
    namespace: default
    uid: e3d15922-30ab-5ac5-b76f-41054bf476f2
    creationTimestamp: '2026-03-02T12:20:00Z'
    labels: {}
  spec:
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            restartPolicy: OnFailure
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
              - torchrun --nproc_per_node=1 train.py
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: data
      Worker:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            restartPolicy: OnFailure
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
              - torchrun --nproc_per_node=1 train.py
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: data
  status:
    conditions:
    - type: Created
      status: 'True'
      lastTransitionTime: '2026-03-02T12:20:00Z'
      reason: PyTorchJobCreated
      message: ''
    - type: Running
      status: 'True'
      lastTransitionTime: '2026-03-02T12:20:10Z'
      reason: PyTorchJobRunning
      message: ''
    startTime: '2026-03-02T12:20:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-master-0
    namespace: default
    uid: 479115fc-e166-5e3c-aae3-ac779a3c1fb6
    creationTimestamp: '2026-03-02T12:20:01Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: master
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/job-role: master
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: j
      uid: e3d15922-30ab-5ac5-b76f-41054bf476f2
      controller: true
  spec:
    restartPolicy: OnFailure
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
      - torchrun --nproc_per_node=1 train.py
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
        value: '2'
      - name: PET_NNODES
        value: '2'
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
    - name: pytorch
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
    uid: 67a995e3-8e15-5cbe-ab05-4c6875cad4cb
    creationTimestamp: '2026-03-02T12:20:01Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '0'
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: j
      uid: e3d15922-30ab-5ac5-b76f-41054bf476f2
      controller: true
  spec:
    restartPolicy: OnFailure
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
      - torchrun --nproc_per_node=1 train.py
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
        value: '2'
      - name: PET_NNODES
        value: '2'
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
    - name: pytorch
      state:
        running:
          startedAt: '2026-03-02T12:20:10Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
