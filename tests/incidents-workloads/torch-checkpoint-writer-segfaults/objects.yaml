apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-03-12T02:10:00Z'
    generation: 1
    name: qwen27-sft
    namespace: default
    resourceVersion: '100000'
    uid: d3787779-0113-4ad9-a5f6-668ba455d07a
  spec:
    nprocPerNode: '8'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - bash
              - -c
              - NNODES=$PET_NNODES NODE_RANK=$PET_NODE_RANK NPROC_PER_NODE=8 megatron sft --model /mnt/shared/models/Qwen3.5-27B --dataset /mnt/shared/data/sft.jsonl
                --tensor_model_parallel_size 4 --global_batch_size 64 --save_steps 100 --logging_steps 5 --output_dir /mnt/shared/out/qwen27
              image: registry.example.com/modelscope/swift:4.0.1
              name: pytorch
              resources:
                limits:
                  cpu: 96
                  memory: 900Gi
                  nvidia.com/gpu: 8
                  rdma/hca_shared_devices_a: 1
              volumeMounts:
              - mountPath: /dev/shm
                name: shm
              - mountPath: /mnt/shared
                name: shared
            volumes:
            - emptyDir:
                medium: Memory
              name: shm
            - name: shared
              persistentVolumeClaim:
                claimName: team-shared
      Worker:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - bash
              - -c
              - NNODES=$PET_NNODES NODE_RANK=$PET_NODE_RANK NPROC_PER_NODE=8 megatron sft --model /mnt/shared/models/Qwen3.5-27B --dataset /mnt/shared/data/sft.jsonl
                --tensor_model_parallel_size 4 --global_batch_size 64 --save_steps 100 --logging_steps 5 --output_dir /mnt/shared/out/qwen27
              image: registry.example.com/modelscope/swift:4.0.1
              name: pytorch
              resources:
                limits:
                  cpu: 96
                  memory: 900Gi
                  nvidia.com/gpu: 8
                  rdma/hca_shared_devices_a: 1
              volumeMounts:
              - mountPath: /dev/shm
                name: shm
              - mountPath: /mnt/shared
                name: shared
            volumes:
            - emptyDir:
                medium: Memory
              name: shm
            - name: shared
              persistentVolumeClaim:
                claimName: team-shared
  status:
    conditions:
    - lastTransitionTime: '2026-03-12T02:10:00Z'
      lastUpdateTime: '2026-03-12T02:10:00Z'
      message: PyTorchJob qwen27-sft is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-03-12T02:10:12Z'
      lastUpdateTime: '2026-03-12T02:10:12Z'
      message: PyTorchJob qwen27-sft is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
    startTime: '2026-03-12T02:10:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-12T02:10:01Z'
    labels:
      training.kubeflow.org/job-name: qwen27-sft
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: qwen27-sft-master-0
    namespace: default
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: qwen27-sft
      uid: d3787779-0113-4ad9-a5f6-668ba455d07a
    resourceVersion: '100001'
    uid: 323c61d3-01db-4d46-9bc0-f3f685b5b140
  spec:
    containers:
    - command:
      - bash
      - -c
      - NNODES=$PET_NNODES NODE_RANK=$PET_NODE_RANK NPROC_PER_NODE=8 megatron sft --model /mnt/shared/models/Qwen3.5-27B --dataset /mnt/shared/data/sft.jsonl --tensor_model_parallel_size
        4 --global_batch_size 64 --save_steps 100 --logging_steps 5 --output_dir /mnt/shared/out/qwen27
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: qwen27-sft-master-0
      - name: PET_MASTER_ADDR
        value: qwen27-sft-master-0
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
      image: registry.example.com/modelscope/swift:4.0.1
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
          rdma/hca_shared_devices_a: '1'
        requests:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
          rdma/hca_shared_devices_a: '1'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /mnt/shared
        name: shared
    dnsPolicy: ClusterFirst
    nodeName: node-01
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: shared
      persistentVolumeClaim:
        claimName: team-shared
  status:
    conditions:
    - lastTransitionTime: '2026-03-12T02:10:11Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-03-12T02:10:12Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-12T02:10:12Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-03-12T02:10:02Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://6ba6d3db49b3151c2a2884f382ffe4bb2aeebe6aa4220801f1bdcb1ddce0b4ff
      image: registry.example.com/modelscope/swift:4.0.1
      imageID: registry.example.com/modelscope/swift@sha256:e244f444a3d43d94ae51913ad703d90ca75b86a220e4dffb6fab99b3e74c85d9
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-03-12T02:10:12Z'
    hostIP: 10.0.0.2
    phase: Running
    podIP: 10.244.1.10
    qosClass: Guaranteed
    startTime: '2026-03-12T02:10:02Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-12T02:10:01Z'
    labels:
      training.kubeflow.org/job-name: qwen27-sft
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: qwen27-sft-worker-0
    namespace: default
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: qwen27-sft
      uid: d3787779-0113-4ad9-a5f6-668ba455d07a
    resourceVersion: '100002'
    uid: 45282721-ebfd-4a70-aa87-182b186dcd6e
  spec:
    containers:
    - command:
      - bash
      - -c
      - NNODES=$PET_NNODES NODE_RANK=$PET_NODE_RANK NPROC_PER_NODE=8 megatron sft --model /mnt/shared/models/Qwen3.5-27B --dataset /mnt/shared/data/sft.jsonl --tensor_model_parallel_size
        4 --global_batch_size 64 --save_steps 100 --logging_steps 5 --output_dir /mnt/shared/out/qwen27
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: qwen27-sft-master-0
      - name: PET_MASTER_ADDR
        value: qwen27-sft-master-0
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
      image: registry.example.com/modelscope/swift:4.0.1
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
          rdma/hca_shared_devices_a: '1'
        requests:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
          rdma/hca_shared_devices_a: '1'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /mnt/shared
        name: shared
    dnsPolicy: ClusterFirst
    initContainers:
    - command:
      - sh
      - -c
      - for i in $(seq 100); do nslookup qwen27-sft-master-0 && exit 0; echo waiting for master; sleep 2; done; exit 1
      image: alpine:3.10
      imagePullPolicy: IfNotPresent
      name: init-pytorch
      resources:
        limits:
          cpu: 100m
          memory: 20Mi
        requests:
          cpu: 100m
          memory: 20Mi
    nodeName: node-02
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: shared
      persistentVolumeClaim:
        claimName: team-shared
  status:
    conditions:
    - lastTransitionTime: '2026-03-12T02:10:11Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-03-12T02:10:12Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-12T02:10:12Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-03-12T02:10:02Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://b22919238bf90e79ca6b0344a36874f5d7a9ecf05a78d7b4f3341211fb45bb3a
      image: registry.example.com/modelscope/swift:4.0.1
      imageID: registry.example.com/modelscope/swift@sha256:e244f444a3d43d94ae51913ad703d90ca75b86a220e4dffb6fab99b3e74c85d9
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-03-12T02:10:12Z'
    hostIP: 10.0.0.3
    initContainerStatuses:
    - containerID: containerd://9dba9c669379b4da08aedba65b8264fe4be6420e8f3fb34af000e11fdffbb587
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://9dba9c669379b4da08aedba65b8264fe4be6420e8f3fb34af000e11fdffbb587
          exitCode: 0
          finishedAt: '2026-03-12T02:10:11Z'
          reason: Completed
          startedAt: '2026-03-12T02:10:09Z'
    phase: Running
    podIP: 10.244.2.10
    qosClass: Guaranteed
    startTime: '2026-03-12T02:10:02Z'
kind: List
metadata:
  resourceVersion: ''
