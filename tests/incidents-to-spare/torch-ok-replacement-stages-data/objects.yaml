apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    name: j
    namespace: default
    uid: 352a1122-f2ef-51fa-b01e-79dbdea69d78
    creationTimestamp: '2026-03-02T12:36:40Z'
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
              - torchrun --nnodes=2 --nproc_per_node=1 --max-restarts=10 --rdzv-backend=c10d
                --rdzv-endpoint=j-master-0:23456 --rdzv-conf=join_timeout=3600 train.py
            initContainers:
            - name: stage-data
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
              - aws s3 sync --no-progress s3://ml/imagenet /scratch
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
              - torchrun --nnodes=2 --nproc_per_node=1 --max-restarts=10 --rdzv-backend=c10d
                --rdzv-endpoint=j-master-0:23456 --rdzv-conf=join_timeout=3600 train.py
            initContainers:
            - name: stage-data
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
              - aws s3 sync --no-progress s3://ml/imagenet /scratch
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
      lastTransitionTime: '2026-03-02T12:36:40Z'
      reason: PyTorchJobCreated
      message: ''
    - type: Running
      status: 'True'
      lastTransitionTime: '2026-03-02T12:36:50Z'
      reason: PyTorchJobRunning
      message: ''
    startTime: '2026-03-02T12:36:40Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-master-0
    namespace: default
    uid: 19723e04-978d-566e-be46-1872b02551f2
    creationTimestamp: '2026-03-02T12:36:41Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: master
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/job-role: master
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: j
      uid: 352a1122-f2ef-51fa-b01e-79dbdea69d78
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
      - torchrun --nnodes=2 --nproc_per_node=1 --max-restarts=10 --rdzv-backend=c10d
        --rdzv-endpoint=j-master-0:23456 --rdzv-conf=join_timeout=3600 train.py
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
    initContainers:
    - name: stage-data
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
      - aws s3 sync --no-progress s3://ml/imagenet /scratch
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
    - name: pytorch
      state:
        running:
          startedAt: '2026-03-02T13:00:00Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
    initContainerStatuses:
    - name: stage-data
      state:
        terminated:
          startedAt: '2026-03-02T12:36:50Z'
          finishedAt: '2026-03-02T12:59:58Z'
          exitCode: 0
          reason: Completed
      restartCount: 0
      ready: true
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-0
    namespace: default
    uid: db065a57-1b97-5de5-a6e6-8d6e035e19b7
    creationTimestamp: '2026-03-02T13:42:30Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '0'
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: j
      uid: 352a1122-f2ef-51fa-b01e-79dbdea69d78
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
      - torchrun --nnodes=2 --nproc_per_node=1 --max-restarts=10 --rdzv-backend=c10d
        --rdzv-endpoint=j-master-0:23456 --rdzv-conf=join_timeout=3600 train.py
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
    initContainers:
    - name: stage-data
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
      - aws s3 sync --no-progress s3://ml/imagenet /scratch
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
    startTime: '2026-03-02T13:42:30Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:42:30Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:42:35Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: pytorch
      state:
        waiting:
          reason: PodInitializing
          message: ''
      restartCount: 0
      ready: false
    initContainerStatuses:
    - name: stage-data
      state:
        running:
          startedAt: '2026-03-02T13:44:10Z'
      lastState: {}
      restartCount: 0
      ready: false
      started: true
