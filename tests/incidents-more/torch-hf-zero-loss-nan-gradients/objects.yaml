apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-04-13T08:17:25Z'
    generation: 1
    name: moe-finetune
    namespace: forecast
    resourceVersion: '2079913'
    uid: 32124914-f933-4714-ab23-bdd506a33aa4
  spec:
    nprocPerNode: '4'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - torchrun
              - /app/main.py
              - --precision
              - fp16
              - --logging_steps
              - '5'
              image: registry.example.com/ml/train:2.4
              name: pytorch
              resources:
                limits:
                  cpu: '32'
                  memory: 64Gi
                  nvidia.com/gpu: '4'
              volumeMounts:
              - mountPath: /dev/shm
                name: shm
              - mountPath: /data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: shm
            - name: data
              persistentVolumeClaim:
                claimName: shared-data
      Worker:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - torchrun
              - /app/main.py
              - --precision
              - fp16
              - --logging_steps
              - '5'
              image: registry.example.com/ml/train:2.4
              name: pytorch
              resources:
                limits:
                  cpu: '32'
                  memory: 64Gi
                  nvidia.com/gpu: '4'
              volumeMounts:
              - mountPath: /dev/shm
                name: shm
              - mountPath: /data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: shm
            - name: data
              persistentVolumeClaim:
                claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-13T08:17:25Z'
      lastUpdateTime: '2026-04-13T08:17:25Z'
      message: PyTorchJob forecast/moe-finetune is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-04-13T08:17:37Z'
      lastUpdateTime: '2026-04-13T08:17:37Z'
      message: PyTorchJob forecast/moe-finetune is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
    startTime: '2026-04-13T08:17:25Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-13T08:17:26Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: moe-finetune
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: moe-finetune-master-0
    namespace: forecast
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: moe-finetune
      uid: 32124914-f933-4714-ab23-bdd506a33aa4
    resourceVersion: '6824752'
    uid: 0c4b1214-bcae-4cd4-9131-f259a174058e
  spec:
    containers:
    - command:
      - torchrun
      - /app/main.py
      - --precision
      - fp16
      - --logging_steps
      - '5'
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: moe-finetune-master-0
      - name: PET_MASTER_ADDR
        value: moe-finetune-master-0
      - name: WORLD_SIZE
        value: '8'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: '4'
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/ml/train:2.4
      name: pytorch
      resources:
        limits:
          cpu: '32'
          memory: 64Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 64Gi
          nvidia.com/gpu: '4'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    nodeName: node-15
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-13T08:17:26Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-13T08:17:33Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-13T08:17:33Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-13T08:17:26Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://43ee78eea74b9fd49ec9a98cc0ac68044fc300247b50873eb9aaaf1b0fc95dcf
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-13T08:17:33Z'
    hostIP: 10.0.8.11
    phase: Running
    podIP: 10.42.4.199
    qosClass: Guaranteed
    startTime: '2026-04-13T08:17:26Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-13T08:17:26Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: moe-finetune
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: moe-finetune-worker-0
    namespace: forecast
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: moe-finetune
      uid: 32124914-f933-4714-ab23-bdd506a33aa4
    resourceVersion: '6482116'
    uid: 47b81a25-b106-4806-9553-d5871eef7ab2
  spec:
    containers:
    - command:
      - torchrun
      - /app/main.py
      - --precision
      - fp16
      - --logging_steps
      - '5'
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: moe-finetune-master-0
      - name: PET_MASTER_ADDR
        value: moe-finetune-master-0
      - name: WORLD_SIZE
        value: '8'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: '4'
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/ml/train:2.4
      name: pytorch
      resources:
        limits:
          cpu: '32'
          memory: 64Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 64Gi
          nvidia.com/gpu: '4'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup moe-finetune-master-0; then err=0 && break; fi;echo waiting for master;
        sleep 2; done; exit $err
      image: alpine:3.10
      name: init-pytorch
    nodeName: node-18
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-13T08:17:36Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-13T08:17:37Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-13T08:17:37Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-13T08:17:26Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://35537c89c448ff26ad2235e9491e1e123aec736ff8acb80253e2a99a1272e1be
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-13T08:17:37Z'
    hostIP: 10.0.8.12
    initContainerStatuses:
    - containerID: containerd://0f7e0457b8fd9899df3a8c1a4c28d143613afa0425514fae9f7d038f2cdc474c
      image: alpine:3.10
      imageID: alpine@sha256:1b9503cdaea42bad75c5204ee4f273ca9025c73e8b42de5b627916e722bd482d
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://0f7e0457b8fd9899df3a8c1a4c28d143613afa0425514fae9f7d038f2cdc474c
          exitCode: 0
          finishedAt: '2026-04-13T08:17:36Z'
          reason: Completed
          startedAt: '2026-04-13T08:17:28Z'
    phase: Running
    podIP: 10.42.5.196
    qosClass: Burstable
    startTime: '2026-04-13T08:17:26Z'
kind: List
metadata:
  resourceVersion: ''
