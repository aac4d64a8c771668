apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    name: comms
    namespace: ml
    uid: 0707e0d0-3f84-4a86-897c-f90a459ba6e1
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
              image: registry.example.com/ml/titan:0.2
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
              - -m
              - torchtitan.train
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
              image: registry.example.com/ml/titan:0.2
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
              - -m
              - torchtitan.train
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
      message: PyTorchJob comms is created.
      lastTransitionTime: '2026-10-06T08:00:00Z'
    - type: Running
      status: 'True'
      reason: PyTorchJobRunning
      message: PyTorchJob comms is running.
      lastTransitionTime: '2026-10-06T08:00:15Z'
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: comms-master-0
    namespace: ml
    uid: 6d23e94a-0ff7-431c-8560-f40ab7055c62
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      training.kubeflow.org/job-name: comms
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-type: master
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/job-role: master
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: comms
      uid: 0707e0d0-3f84-4a86-897c-f90a459ba6e1
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: pytorch
      image: registry.example.com/ml/titan:0.2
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
      - -m
      - torchtitan.train
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_ADDR
        value: comms-master-0
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_ADDR
        value: comms-master-0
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
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:14Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:14Z'
    containerStatuses:
    - name: pytorch
      image: registry.example.com/ml/titan:0.2
      containerID: containerd://010ff048a8ca72eaad86aee7a3ea8c1eb1441f8be7bd1fd2f7d2f210be02b8e4
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:14Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: comms-worker-0
    namespace: ml
    uid: 95ef0188-0eec-456e-b0d4-18c2280e7eec
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      training.kubeflow.org/job-name: comms
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '0'
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: comms
      uid: 0707e0d0-3f84-4a86-897c-f90a459ba6e1
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: pytorch
      image: registry.example.com/ml/titan:0.2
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
      - -m
      - torchtitan.train
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_ADDR
        value: comms-master-0
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_ADDR
        value: comms-master-0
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
      - until nslookup comms-master-0; do echo waiting for master; sleep 2; done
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
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:20Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:20Z'
    containerStatuses:
    - name: pytorch
      image: registry.example.com/ml/titan:0.2
      containerID: containerd://338299d9d0a96cb84d32cf5e16b78040a9f564354423569c71b2acc05c945f4a
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:20Z'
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
