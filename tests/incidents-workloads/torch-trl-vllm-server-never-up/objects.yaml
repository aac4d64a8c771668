apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    name: r1-grpo
    namespace: ml
    uid: 08af516e-7351-4ef3-b542-9c78fa51736b
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    nprocPerNode: '8'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - name: pytorch
              image: registry.example.com/ml/trl:0.16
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
              - grpo.py
              - --use_vllm
              - 'true'
              - --vllm_server_host
              - vllm.ml.svc
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: shared
      Worker:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - name: pytorch
              image: registry.example.com/ml/trl:0.16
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
              - grpo.py
              - --use_vllm
              - 'true'
              - --vllm_server_host
              - vllm.ml.svc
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
      message: PyTorchJob r1-grpo is created.
      lastTransitionTime: '2026-10-06T08:00:00Z'
    - type: Running
      status: 'True'
      reason: PyTorchJobRunning
      message: PyTorchJob r1-grpo is running.
      lastTransitionTime: '2026-10-06T08:00:15Z'
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: r1-grpo-master-0
    namespace: ml
    uid: 448d19e1-fb3e-4c71-8d4f-950690902996
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      training.kubeflow.org/job-name: r1-grpo
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-type: master
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/job-role: master
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: r1-grpo
      uid: 08af516e-7351-4ef3-b542-9c78fa51736b
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: pytorch
      image: registry.example.com/ml/trl:0.16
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
      - grpo.py
      - --use_vllm
      - 'true'
      - --vllm_server_host
      - vllm.ml.svc
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_ADDR
        value: r1-grpo-master-0
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_ADDR
        value: r1-grpo-master-0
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
    restartPolicy: OnFailure
  status:
    phase: Running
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
      lastTransitionTime: '2026-10-06T08:14:36Z'
      reason: ContainersNotReady
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:14:36Z'
      reason: ContainersNotReady
    containerStatuses:
    - name: pytorch
      image: registry.example.com/ml/trl:0.16
      containerID: containerd://3b534e1e3e03dbb5e62ac27f5f10b9a9eddd656805fabfd332459e716522a8e2
      ready: false
      started: false
      restartCount: 3
      lastState:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:11:39Z'
          finishedAt: '2026-10-06T08:14:36Z'
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 1m20s restarting failed container=pytorch pod=r1-grpo-master-0_ml(448d19e1-fb3e-4c71-8d4f-950690902996)
- apiVersion: v1
  kind: Pod
  metadata:
    name: r1-grpo-worker-0
    namespace: ml
    uid: f8d89c6d-7403-444f-b5f0-22064ce8cad2
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      training.kubeflow.org/job-name: r1-grpo
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '0'
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: r1-grpo
      uid: 08af516e-7351-4ef3-b542-9c78fa51736b
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: pytorch
      image: registry.example.com/ml/trl:0.16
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
      - grpo.py
      - --use_vllm
      - 'true'
      - --vllm_server_host
      - vllm.ml.svc
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_ADDR
        value: r1-grpo-master-0
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_ADDR
        value: r1-grpo-master-0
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
    restartPolicy: OnFailure
    initContainers:
    - name: init-pytorch
      image: alpine:3.10
      command:
      - sh
      - -c
      - until nslookup r1-grpo-master-0; do echo waiting for master; sleep 2; done
  status:
    phase: Running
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
      lastTransitionTime: '2026-10-06T08:14:41Z'
      reason: ContainersNotReady
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:14:41Z'
      reason: ContainersNotReady
    containerStatuses:
    - name: pytorch
      image: registry.example.com/ml/trl:0.16
      containerID: containerd://d164ec7c28994a785bb20dee2ca996da4ed01bae42a12039c5119ece68e33ee8
      ready: false
      started: false
      restartCount: 3
      lastState:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:11:41Z'
          finishedAt: '2026-10-06T08:14:41Z'
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 1m20s restarting failed container=pytorch pod=r1-grpo-worker-0_ml(f8d89c6d-7403-444f-b5f0-22064ce8cad2)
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
- apiVersion: v1
  kind: Event
  metadata:
    name: r1-grpo-master-0.2f65a6d34e38fc8b
    namespace: ml
    uid: 6f8a6dac-655b-4ea9-a827-dbb694d02703
    creationTimestamp: '2026-10-06T08:05:00Z'
    resourceVersion: '5003'
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container pytorch in pod r1-grpo-master-0_ml
  count: 11
  firstTimestamp: '2026-10-06T08:05:00Z'
  lastTimestamp: '2026-10-06T08:14:38Z'
  source:
    component: kubelet
    host: node-01
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r1-grpo-master-0
    namespace: ml
    uid: 448d19e1-fb3e-4c71-8d4f-950690902996
- apiVersion: v1
  kind: Event
  metadata:
    name: r1-grpo-worker-0.f22d9e9f8d1edec9
    namespace: ml
    uid: 3c09d17c-1dc4-4f7a-b75c-be772dac53d3
    creationTimestamp: '2026-10-06T08:05:00Z'
    resourceVersion: '5004'
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container pytorch in pod r1-grpo-worker-0_ml
  count: 11
  firstTimestamp: '2026-10-06T08:05:00Z'
  lastTimestamp: '2026-10-06T08:14:43Z'
  source:
    component: kubelet
    host: node-02
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r1-grpo-worker-0
    namespace: ml
    uid: f8d89c6d-7403-444f-b5f0-22064ce8cad2
