apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    name: flux-lora
    namespace: ml
    uid: 597899bd-1360-4943-bf23-c31cbd7eca46
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    nprocPerNode: '2'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - name: pytorch
              image: registry.example.com/ml/simpletuner:4.9
              resources:
                limits:
                  cpu: '64'
                  memory: 768Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
              command:
              - torchrun
              - train.py
              env:
              - name: PYTORCH_CUDA_ALLOC_CONF
                value: expandable_segments:True
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: shared
      Worker:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - name: pytorch
              image: registry.example.com/ml/simpletuner:4.9
              resources:
                limits:
                  cpu: '64'
                  memory: 768Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
              command:
              - torchrun
              - train.py
              env:
              - name: PYTORCH_CUDA_ALLOC_CONF
                value: expandable_segments:True
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: shared
  status:
    startTime: '2026-10-06T08:00:01Z'
    conditions:
    - type: Created
      status: 'True'
      reason: PyTorchJobCreated
      message: PyTorchJob flux-lora is created.
      lastTransitionTime: '2026-10-06T08:00:00Z'
    - type: Running
      status: 'False'
      reason: PyTorchJobRunning
      message: PyTorchJob flux-lora is running.
      lastTransitionTime: '2026-10-06T08:16:50Z'
    - type: Failed
      status: 'True'
      reason: PyTorchJobFailed
      message: PyTorchJob flux-lora is failed because 1 Worker replica(s) failed.
      lastTransitionTime: '2026-10-06T08:16:50Z'
    replicaStatuses:
      Master:
        failed: 1
      Worker:
        failed: 1
    completionTime: '2026-10-06T08:16:50Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: flux-lora-master-0
    namespace: ml
    uid: bd72c23c-d63d-4c28-b278-726948d013cf
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      training.kubeflow.org/job-name: flux-lora
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-type: master
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/job-role: master
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: flux-lora
      uid: 597899bd-1360-4943-bf23-c31cbd7eca46
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: pytorch
      image: registry.example.com/ml/simpletuner:4.9
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '2'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - torchrun
      - train.py
      env:
      - name: PYTORCH_CUDA_ALLOC_CONF
        value: expandable_segments:True
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_ADDR
        value: flux-lora-master-0
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_ADDR
        value: flux-lora-master-0
      - name: PET_MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: '2'
      - name: PET_NNODES
        value: '2'
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: shared
    nodeName: node-01
    restartPolicy: Never
  status:
    phase: Failed
    hostIP: 10.0.0.2
    podIP: 10.244.1.17
    startTime: '2026-10-06T08:00:02Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:01Z'
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:02Z'
    - type: ContainersReady
      status: 'False'
      lastTransitionTime: '2026-10-06T08:16:55Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:16:55Z'
      reason: PodFailed
    containerStatuses:
    - name: pytorch
      image: registry.example.com/ml/simpletuner:4.9
      containerID: containerd://aec01f534d9c5aea9b540c176465ce035b10e98f4e9c18cc43800773a7c3ebc6
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:14Z'
          finishedAt: '2026-10-06T08:16:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: flux-lora-worker-0
    namespace: ml
    uid: 7e5c1419-ce73-4e76-80ed-ee0fffbf1c6d
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      training.kubeflow.org/job-name: flux-lora
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '0'
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: flux-lora
      uid: 597899bd-1360-4943-bf23-c31cbd7eca46
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: pytorch
      image: registry.example.com/ml/simpletuner:4.9
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '2'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - torchrun
      - train.py
      env:
      - name: PYTORCH_CUDA_ALLOC_CONF
        value: expandable_segments:True
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_ADDR
        value: flux-lora-master-0
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_ADDR
        value: flux-lora-master-0
      - name: PET_MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: '2'
      - name: PET_NNODES
        value: '2'
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: shared
    nodeName: node-02
    restartPolicy: Never
    initContainers:
    - name: init-pytorch
      image: alpine:3.10
      command:
      - sh
      - -c
      - until nslookup flux-lora-master-0; do echo waiting for master; sleep 2; done
  status:
    phase: Failed
    hostIP: 10.0.0.3
    podIP: 10.244.2.17
    startTime: '2026-10-06T08:00:02Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:01Z'
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:19Z'
    - type: ContainersReady
      status: 'False'
      lastTransitionTime: '2026-10-06T08:16:49Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:16:49Z'
      reason: PodFailed
    containerStatuses:
    - name: pytorch
      image: registry.example.com/ml/simpletuner:4.9
      containerID: containerd://20bd1ab5c133635dcc9b8942751318977b61d1b680bbd11d2c99cf0c906d7211
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:16:49Z'
    initContainerStatuses:
    - name: init-pytorch
      image: alpine:3.10
      ready: true
      restartCount: 0
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: '2026-10-06T08:00:05Z'
          finishedAt: '2026-10-06T08:00:19Z'
