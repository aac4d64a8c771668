apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-04-17T07:07:54Z'
    generation: 2
    name: sft-13b
    namespace: llm
    resourceVersion: '1984098'
    uid: 740b0066-d502-441a-a457-2036c4783994
  spec:
    nprocPerNode: '8'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - torchrun
              - /app/sft.py
              image: registry.example.com/ml/train:2.4
              name: pytorch
              resources:
                limits:
                  cpu: '64'
                  memory: 512Gi
                  nvidia.com/gpu: '8'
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
              - /app/sft.py
              image: registry.example.com/ml/train:2.4
              name: pytorch
              resources:
                limits:
                  cpu: '64'
                  memory: 512Gi
                  nvidia.com/gpu: '8'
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
    runPolicy:
      suspend: true
  status:
    conditions:
    - lastTransitionTime: '2026-04-17T07:07:54Z'
      lastUpdateTime: '2026-04-17T07:07:54Z'
      message: PyTorchJob llm/sft-13b is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-04-17T08:47:54Z'
      lastUpdateTime: '2026-04-17T08:47:54Z'
      message: PyTorchJob sft-13b is suspended.
      reason: PyTorchJobSuspended
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-04-17T08:47:54Z'
      lastUpdateTime: '2026-04-17T08:47:54Z'
      message: PyTorchJob sft-13b is suspended.
      reason: PyTorchJobSuspended
      status: 'True'
      type: Suspended
    replicaStatuses:
      Master: {}
      Worker: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-17T07:07:55Z'
    deletionGracePeriodSeconds: 30
    deletionTimestamp: '2026-04-17T08:48:24Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: sft-13b
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: sft-13b-worker-0
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: sft-13b
      uid: 740b0066-d502-441a-a457-2036c4783994
    resourceVersion: '6285803'
    uid: 03362626-b458-4a45-a1e6-44363538af58
  spec:
    containers:
    - command:
      - torchrun
      - /app/sft.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: sft-13b-master-0
      - name: PET_MASTER_ADDR
        value: sft-13b-master-0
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
      image: registry.example.com/ml/train:2.4
      name: pytorch
      resources:
        limits:
          cpu: '64'
          memory: 512Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 512Gi
          nvidia.com/gpu: '8'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup sft-13b-master-0; then err=0 && break; fi;echo waiting for master; sleep
        2; done; exit $err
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
    - lastTransitionTime: '2026-04-17T07:08:05Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-17T07:08:06Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-17T07:08:06Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-17T07:07:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: docker://d3683af3dce1f102fc0d8356deba4bf659b4294db8fcbaf9a0ce8790e181ea7a
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-17T07:08:06Z'
    hostIP: 10.0.8.12
    initContainerStatuses:
    - containerID: docker://a3d618ff9f2ffc24a44358c10d016240d0f71ad56dc137b249bd7a9bb59faae5
      image: alpine:3.10
      imageID: alpine@sha256:1b9503cdaea42bad75c5204ee4f273ca9025c73e8b42de5b627916e722bd482d
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: docker://a3d618ff9f2ffc24a44358c10d016240d0f71ad56dc137b249bd7a9bb59faae5
          exitCode: 0
          finishedAt: '2026-04-17T07:08:05Z'
          reason: Completed
          startedAt: '2026-04-17T07:07:57Z'
    phase: Running
    podIP: 10.42.5.205
    qosClass: Burstable
    startTime: '2026-04-17T07:07:55Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-17T08:47:54Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: sft-13b
    namespace: llm
    uid: 740b0066-d502-441a-a457-2036c4783994
  kind: Event
  lastTimestamp: '2026-04-17T08:47:54Z'
  message: PyTorchJob sft-13b is suspended.
  metadata:
    creationTimestamp: '2026-04-17T08:47:54Z'
    name: sft-13b.a4e60d4ae6cffa20
    namespace: llm
    uid: 1ccf8818-965f-4e9e-a262-b2fd92fbe6f4
  reason: PyTorchJobSuspended
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-17T08:47:54Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: sft-13b
    namespace: llm
    uid: 740b0066-d502-441a-a457-2036c4783994
  kind: Event
  lastTimestamp: '2026-04-17T08:47:54Z'
  message: 'Deleted pod: sft-13b-master-0'
  metadata:
    creationTimestamp: '2026-04-17T08:47:54Z'
    name: sft-13b.1b11fcdf2d803dc9
    namespace: llm
    uid: bc3497d5-bea0-446a-b649-45cd2e8964cc
  reason: SuccessfulDeletePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-17T08:47:54Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: sft-13b-master-0
    namespace: llm
    uid: c3475b86-d3a2-49e0-9c22-7adaf3e8d6ae
  kind: Event
  lastTimestamp: '2026-04-17T08:47:54Z'
  message: Stopping container pytorch
  metadata:
    creationTimestamp: '2026-04-17T08:47:54Z'
    name: sft-13b-master-0.623d1a4ba0c4586b
    namespace: llm
    uid: 19ad72e2-e248-46a5-8185-ff3cfc7e6053
  reason: Killing
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-17T08:47:54Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: sft-13b
    namespace: llm
    uid: 740b0066-d502-441a-a457-2036c4783994
  kind: Event
  lastTimestamp: '2026-04-17T08:47:54Z'
  message: 'Deleted pod: sft-13b-worker-0'
  metadata:
    creationTimestamp: '2026-04-17T08:47:54Z'
    name: sft-13b.9dcf3430997731b2
    namespace: llm
    uid: bd7879f0-27bf-4ba2-9962-f9ac62d80830
  reason: SuccessfulDeletePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-17T08:47:54Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: sft-13b-worker-0
    namespace: llm
    uid: 03362626-b458-4a45-a1e6-44363538af58
  kind: Event
  lastTimestamp: '2026-04-17T08:47:54Z'
  message: Stopping container pytorch
  metadata:
    creationTimestamp: '2026-04-17T08:47:54Z'
    name: sft-13b-worker-0.9f5cb8f690757a00
    namespace: llm
    uid: fbb62135-2953-4611-ad7c-6634e4cb6a87
  reason: Killing
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-18
  type: Normal
- apiVersion: v1
  count: 76
  firstTimestamp: '2026-04-17T08:48:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sft-13b-worker-0
    namespace: llm
    uid: 03362626-b458-4a45-a1e6-44363538af58
  kind: Event
  lastTimestamp: '2026-04-17T09:42:24Z'
  message: 'error killing pod: failed to "KillContainer" for "pytorch" with KillContainerError: "rpc error: code = Unknown
    desc = Error response from daemon: cannot stop container: d3683af3dce1f102fc0d8356deba4bf659b4294db8fcbaf9a0ce8790e181ea7a:
    tried to kill container, but did not receive an exit event"'
  metadata:
    creationTimestamp: '2026-04-17T08:48:37Z'
    name: sft-13b-worker-0.a8a95009250cc7d2
    namespace: llm
    uid: 220b14b7-44bc-410e-8535-89f229dda17c
  reason: FailedKillPod
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-18
  type: Warning
kind: List
metadata:
  resourceVersion: ''
