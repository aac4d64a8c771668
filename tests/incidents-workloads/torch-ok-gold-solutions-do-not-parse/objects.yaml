apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    name: open-r1
    namespace: ml
    uid: e4db7750-149c-434c-aada-3a00e347c542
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
              image: registry.example.com/ml/open-r1:0.1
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
              image: registry.example.com/ml/open-r1:0.1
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
      message: PyTorchJob open-r1 is created.
      lastTransitionTime: '2026-10-06T08:00:00Z'
    - type: Running
      status: 'True'
      reason: PyTorchJobRunning
      message: PyTorchJob open-r1 is running.
      lastTransitionTime: '2026-10-06T08:00:15Z'
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: open-r1-master-0
    namespace: ml
    uid: 15dfa6cd-9793-4478-80e5-11e00e8e85e6
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      training.kubeflow.org/job-name: open-r1
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-type: master
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/job-role: master
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: open-r1
      uid: e4db7750-149c-434c-aada-3a00e347c542
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: pytorch
      image: registry.example.com/ml/open-r1:0.1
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
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_ADDR
        value: open-r1-master-0
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_ADDR
        value: open-r1-master-0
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
      image: registry.example.com/ml/open-r1:0.1
      containerID: containerd://37f7c4ec3270a4bd27986c452f784e6810042965df75c02f11c714e6d66c3182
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
    name: open-r1-worker-0
    namespace: ml
    uid: 0f1e01b8-9846-4f63-bbb2-be3ef0539aff
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      training.kubeflow.org/job-name: open-r1
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '0'
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: open-r1
      uid: e4db7750-149c-434c-aada-3a00e347c542
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: pytorch
      image: registry.example.com/ml/open-r1:0.1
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
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_ADDR
        value: open-r1-master-0
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_ADDR
        value: open-r1-master-0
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
      - until nslookup open-r1-master-0; do echo waiting for master; sleep 2; done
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
      image: registry.example.com/ml/open-r1:0.1
      containerID: containerd://527bbecddfcd518f127e82318b427be75961eb320935081b0b8ce08736b6ba59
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
