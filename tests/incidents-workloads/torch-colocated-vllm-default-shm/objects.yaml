apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    name: grpo-colo
    namespace: ml
    uid: cccb6b6f-901d-445a-9b58-42ba19fce093
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    nprocPerNode: '8'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - name: pytorch
              image: registry.example.com/ml/trl:0.19
              resources:
                limits:
                  cpu: '64'
                  memory: 768Gi
                  nvidia.com/gpu: '8'
              volumeMounts:
              - name: data
                mountPath: /data
              command:
              - torchrun
              - grpo.py
              - --use_vllm
              - --vllm_mode
              - colocate
              - --vllm_tensor_parallel_size
              - '2'
              env:
              - name: NCCL_DEBUG
                value: INFO
            volumes:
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
              image: registry.example.com/ml/trl:0.19
              resources:
                limits:
                  cpu: '64'
                  memory: 768Gi
                  nvidia.com/gpu: '8'
              volumeMounts:
              - name: data
                mountPath: /data
              command:
              - torchrun
              - grpo.py
              - --use_vllm
              - --vllm_mode
              - colocate
              - --vllm_tensor_parallel_size
              - '2'
              env:
              - name: NCCL_DEBUG
                value: INFO
            volumes:
            - name: data
              persistentVolumeClaim:
                claimName: shared
  status:
    startTime: '2026-10-06T08:00:01Z'
    conditions:
    - type: Created
      status: 'True'
      reason: PyTorchJobCreated
      message: PyTorchJob grpo-colo is created.
      lastTransitionTime: '2026-10-06T08:00:00Z'
    - type: Running
      status: 'False'
      reason: PyTorchJobRunning
      message: PyTorchJob grpo-colo is running.
      lastTransitionTime: '2026-10-06T08:01:31Z'
    - type: Failed
      status: 'True'
      reason: PyTorchJobFailed
      message: PyTorchJob grpo-colo is failed because 1 Master replica(s) failed.
      lastTransitionTime: '2026-10-06T08:01:31Z'
    replicaStatuses:
      Master:
        failed: 1
      Worker:
        failed: 1
    completionTime: '2026-10-06T08:01:31Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: grpo-colo-master-0
    namespace: ml
    uid: 9d8bd933-e216-42dd-a1da-0f3a7c6808c0
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      training.kubeflow.org/job-name: grpo-colo
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-type: master
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/job-role: master
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: grpo-colo
      uid: cccb6b6f-901d-445a-9b58-42ba19fce093
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: pytorch
      image: registry.example.com/ml/trl:0.19
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
      volumeMounts:
      - name: data
        mountPath: /data
      command:
      - torchrun
      - grpo.py
      - --use_vllm
      - --vllm_mode
      - colocate
      - --vllm_tensor_parallel_size
      - '2'
      env:
      - name: NCCL_DEBUG
        value: INFO
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_ADDR
        value: grpo-colo-master-0
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_ADDR
        value: grpo-colo-master-0
      - name: PET_MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '16'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_NNODES
        value: '2'
    volumes:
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
      lastTransitionTime: '2026-10-06T08:01:29Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:01:29Z'
      reason: PodFailed
    containerStatuses:
    - name: pytorch
      image: registry.example.com/ml/trl:0.19
      containerID: containerd://1e685bf5ae8f3409c27890ee40de0b3712e7d4329b4052f9fdf3d9fc6e65861c
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:14Z'
          finishedAt: '2026-10-06T08:01:29Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: grpo-colo-worker-0
    namespace: ml
    uid: e9a22f75-e672-4300-9952-e712ce7878e7
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      training.kubeflow.org/job-name: grpo-colo
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '0'
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: grpo-colo
      uid: cccb6b6f-901d-445a-9b58-42ba19fce093
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: pytorch
      image: registry.example.com/ml/trl:0.19
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
      volumeMounts:
      - name: data
        mountPath: /data
      command:
      - torchrun
      - grpo.py
      - --use_vllm
      - --vllm_mode
      - colocate
      - --vllm_tensor_parallel_size
      - '2'
      env:
      - name: NCCL_DEBUG
        value: INFO
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_ADDR
        value: grpo-colo-master-0
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_ADDR
        value: grpo-colo-master-0
      - name: PET_MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '16'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_NNODES
        value: '2'
    volumes:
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
      - until nslookup grpo-colo-master-0; do echo waiting for master; sleep 2; done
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
      lastTransitionTime: '2026-10-06T08:01:29Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:01:29Z'
      reason: PodFailed
    containerStatuses:
    - name: pytorch
      image: registry.example.com/ml/trl:0.19
      containerID: containerd://2d0ebd0a0218b12345a6fc3b32983efb69017ac9640e341e4d9821912ac714db
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:01:29Z'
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
