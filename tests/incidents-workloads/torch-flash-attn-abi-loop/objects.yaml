apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    name: distill
    namespace: ml
    uid: 312ac801-4fac-4030-9ca9-2431eca80ec5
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
              image: registry.example.com/ml/open-r1:latest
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
              - /app/train.py
              - --config
              - /data/run.yaml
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
              image: registry.example.com/ml/open-r1:latest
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
              - /app/train.py
              - --config
              - /data/run.yaml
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
      message: PyTorchJob distill is created.
      lastTransitionTime: '2026-10-06T08:00:00Z'
    - type: Running
      status: 'True'
      reason: PyTorchJobRunning
      message: PyTorchJob distill is running.
      lastTransitionTime: '2026-10-06T08:00:15Z'
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: distill-master-0
    namespace: ml
    uid: 151ec942-d867-4c0d-a407-2da1d451f4fa
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      training.kubeflow.org/job-name: distill
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-type: master
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/job-role: master
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: distill
      uid: 312ac801-4fac-4030-9ca9-2431eca80ec5
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: pytorch
      image: registry.example.com/ml/open-r1:latest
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
      - /app/train.py
      - --config
      - /data/run.yaml
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_ADDR
        value: distill-master-0
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_ADDR
        value: distill-master-0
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
      lastTransitionTime: '2026-10-06T08:05:25Z'
      reason: ContainersNotReady
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:05:25Z'
      reason: ContainersNotReady
    containerStatuses:
    - name: pytorch
      image: registry.example.com/ml/open-r1:latest
      containerID: containerd://72c20475310d9276f384789fa0868ce50d683727ef46cd114f0c1bde887b000b
      ready: false
      started: false
      restartCount: 4
      lastState:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:05:01Z'
          finishedAt: '2026-10-06T08:05:25Z'
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 1m20s restarting failed container=pytorch pod=distill-master-0_ml(151ec942-d867-4c0d-a407-2da1d451f4fa)
- apiVersion: v1
  kind: Pod
  metadata:
    name: distill-worker-0
    namespace: ml
    uid: 22593cce-ed58-4038-b1cb-b2e26313e128
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      training.kubeflow.org/job-name: distill
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '0'
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: distill
      uid: 312ac801-4fac-4030-9ca9-2431eca80ec5
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: pytorch
      image: registry.example.com/ml/open-r1:latest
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
      - /app/train.py
      - --config
      - /data/run.yaml
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_ADDR
        value: distill-master-0
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_ADDR
        value: distill-master-0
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
      - until nslookup distill-master-0; do echo waiting for master; sleep 2; done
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
      lastTransitionTime: '2026-10-06T08:05:25Z'
      reason: ContainersNotReady
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:05:25Z'
      reason: ContainersNotReady
    containerStatuses:
    - name: pytorch
      image: registry.example.com/ml/open-r1:latest
      containerID: containerd://f3498392a5b6b278bea7b41c544f125d71b84efc5a5d3ecea32b2638408b1a90
      ready: false
      started: false
      restartCount: 4
      lastState:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:05:01Z'
          finishedAt: '2026-10-06T08:05:25Z'
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 1m20s restarting failed container=pytorch pod=distill-worker-0_ml(22593cce-ed58-4038-b1cb-b2e26313e128)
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
    name: distill-master-0.8a0678dcace9fe1b
    namespace: ml
    uid: 861d7891-301a-4232-bd89-b6f9813333c3
    creationTimestamp: '2026-10-06T08:05:00Z'
    resourceVersion: '5003'
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container pytorch in pod distill-master-0_ml
  count: 11
  firstTimestamp: '2026-10-06T08:05:00Z'
  lastTimestamp: '2026-10-06T08:05:27Z'
  source:
    component: kubelet
    host: node-01
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: distill-master-0
    namespace: ml
    uid: 151ec942-d867-4c0d-a407-2da1d451f4fa
- apiVersion: v1
  kind: Event
  metadata:
    name: distill-worker-0.a9c6affa21ea90ee
    namespace: ml
    uid: 38d60c32-6fcc-40f9-a2c4-8ecb522e8d48
    creationTimestamp: '2026-10-06T08:05:00Z'
    resourceVersion: '5004'
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container pytorch in pod distill-worker-0_ml
  count: 11
  firstTimestamp: '2026-10-06T08:05:00Z'
  lastTimestamp: '2026-10-06T08:05:27Z'
  source:
    component: kubelet
    host: node-02
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: distill-worker-0
    namespace: ml
    uid: 22593cce-ed58-4038-b1cb-b2e26313e128
