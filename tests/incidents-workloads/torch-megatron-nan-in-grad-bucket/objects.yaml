apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    name: moe-ep8
    namespace: ml
    uid: f5df4f3f-ebfd-4d01-8a78-e9eea389b49d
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
              image: registry.example.com/ml/megatron:26.04
              resources:
                limits:
                  cpu: '64'
                  memory: 768Gi
                  nvidia.com/gpu: '8'
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
              command:
              - torchrun
              - pretrain_gpt.py
              - --rerun-mode
              - validate_results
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
              image: registry.example.com/ml/megatron:26.04
              resources:
                limits:
                  cpu: '64'
                  memory: 768Gi
                  nvidia.com/gpu: '8'
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
              command:
              - torchrun
              - pretrain_gpt.py
              - --rerun-mode
              - validate_results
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
      message: PyTorchJob moe-ep8 is created.
      lastTransitionTime: '2026-10-06T08:00:00Z'
    - type: Running
      status: 'False'
      reason: PyTorchJobRunning
      message: PyTorchJob moe-ep8 is running.
      lastTransitionTime: '2026-10-06T08:06:31Z'
    - type: Failed
      status: 'True'
      reason: PyTorchJobFailed
      message: PyTorchJob moe-ep8 is failed because 1 Worker replica(s) failed.
      lastTransitionTime: '2026-10-06T08:06:31Z'
    replicaStatuses:
      Master:
        failed: 1
      Worker:
        failed: 1
    completionTime: '2026-10-06T08:06:31Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: moe-ep8-master-0
    namespace: ml
    uid: af398301-e405-46b0-83bf-c996db3247bf
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      training.kubeflow.org/job-name: moe-ep8
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-type: master
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/job-role: master
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: moe-ep8
      uid: f5df4f3f-ebfd-4d01-8a78-e9eea389b49d
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: pytorch
      image: registry.example.com/ml/megatron:26.04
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
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - torchrun
      - pretrain_gpt.py
      - --rerun-mode
      - validate_results
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_ADDR
        value: moe-ep8-master-0
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_ADDR
        value: moe-ep8-master-0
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
      lastTransitionTime: '2026-10-06T08:06:29Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:06:29Z'
      reason: PodFailed
    containerStatuses:
    - name: pytorch
      image: registry.example.com/ml/megatron:26.04
      containerID: containerd://3aeb9b57d3da161f6283d9c0a5d45293d12d87f9fc6ee419f30115c2b8a68d35
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:14Z'
          finishedAt: '2026-10-06T08:06:29Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: moe-ep8-worker-0
    namespace: ml
    uid: e0f12768-070d-4212-bd2f-a8855d54c9c4
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      training.kubeflow.org/job-name: moe-ep8
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '0'
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: moe-ep8
      uid: f5df4f3f-ebfd-4d01-8a78-e9eea389b49d
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: pytorch
      image: registry.example.com/ml/megatron:26.04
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
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - torchrun
      - pretrain_gpt.py
      - --rerun-mode
      - validate_results
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_ADDR
        value: moe-ep8-master-0
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_ADDR
        value: moe-ep8-master-0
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
      - until nslookup moe-ep8-master-0; do echo waiting for master; sleep 2; done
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
      lastTransitionTime: '2026-10-06T08:06:28Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:06:28Z'
      reason: PodFailed
    containerStatuses:
    - name: pytorch
      image: registry.example.com/ml/megatron:26.04
      containerID: containerd://3ae2bec665f5b0a259b92ec9bbcec1626b391540c166faaaf04b368ebfd90d2d
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:06:28Z'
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
