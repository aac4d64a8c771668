apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-03T08:12:54Z'
    generation: 1
    name: unet-resume
    namespace: vision
    resourceVersion: '3382164'
    uid: 53f49882-8f69-4c84-8218-04beb20d5547
  spec:
    maxRetry: 3
    minAvailable: 3
    plugins:
      pytorch:
      - --master=master
      - --worker=worker
      - --port=23456
      svc: []
    queue: default
    schedulerName: volcano
    tasks:
    - maxRetry: 3
      minAvailable: 1
      name: master
      replicas: 1
      template:
        spec:
          containers:
          - command:
            - bash
            - -c
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              main.py --resume --backend gloo
            env:
            - name: PYTHONUNBUFFERED
              value: '1'
            image: registry.example.com/ml/train:2.4
            name: trainer
            resources:
              limits:
                cpu: '16'
                memory: 64Gi
                nvidia.com/gpu: '2'
            volumeMounts:
            - mountPath: /dev/shm
              name: shm
            - mountPath: /data
              name: data
          restartPolicy: Never
          volumes:
          - emptyDir:
              medium: Memory
            name: shm
          - name: data
            persistentVolumeClaim:
              claimName: shared-data
    - maxRetry: 3
      minAvailable: 2
      name: worker
      replicas: 2
      template:
        spec:
          containers:
          - command:
            - bash
            - -c
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              main.py --resume --backend gloo
            env:
            - name: PYTHONUNBUFFERED
              value: '1'
            image: registry.example.com/ml/train:2.4
            name: trainer
            resources:
              limits:
                cpu: '16'
                memory: 64Gi
                nvidia.com/gpu: '2'
            volumeMounts:
            - mountPath: /dev/shm
              name: shm
            - mountPath: /data
              name: data
          restartPolicy: Never
          volumes:
          - emptyDir:
              medium: Memory
            name: shm
          - name: data
            persistentVolumeClaim:
              claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-03T08:12:54Z'
      status: Pending
    - lastTransitionTime: '2026-04-03T08:13:04Z'
      status: Running
    - lastTransitionTime: '2026-04-03T08:14:02Z'
      status: Failed
    failed: 3
    minAvailable: 3
    state:
      lastTransitionTime: '2026-04-03T08:14:02Z'
      phase: Failed
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: unet-resume-53f49882-8f69-4c84-8218-04beb20d5547
      volcano.sh/job-version: '0'
      volcano.sh/task-spec: master
    creationTimestamp: '2026-04-03T08:12:55Z'
    generation: 1
    labels:
      volcano.sh/job-name: unet-resume
      volcano.sh/job-namespace: vision
      volcano.sh/queue-name: default
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
    name: unet-resume-master-0
    namespace: vision
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: unet-resume
      uid: 53f49882-8f69-4c84-8218-04beb20d5547
    resourceVersion: '4663895'
    uid: 033c57dd-f99e-478a-8f10-3ada8b4008e0
  spec:
    containers:
    - command:
      - bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        main.py --resume --backend gloo
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: unet-resume-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: unet-resume-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: unet-resume-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: unet-resume-svc
      - name: MASTER_ADDR
        value: unet-resume-master-0.unet-resume
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '0'
      image: registry.example.com/ml/train:2.4
      name: trainer
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    hostname: unet-resume-master-0
    nodeName: node-14
    restartPolicy: Never
    schedulerName: volcano
    subdomain: unet-resume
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
    - lastTransitionTime: '2026-04-03T08:12:55Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-03T08:14:00Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-03T08:14:00Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-04-03T08:12:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://229954200576b9413b714d4e416b62a7b16448119bcb91b82a85d9b75f1f66ba
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: trainer
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://229954200576b9413b714d4e416b62a7b16448119bcb91b82a85d9b75f1f66ba
          exitCode: 1
          finishedAt: '2026-04-03T08:14:00Z'
          reason: Error
          startedAt: '2026-04-03T08:13:02Z'
    hostIP: 10.0.8.11
    phase: Failed
    podIP: 10.42.4.79
    qosClass: Guaranteed
    startTime: '2026-04-03T08:12:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: unet-resume-53f49882-8f69-4c84-8218-04beb20d5547
      volcano.sh/job-version: '0'
      volcano.sh/task-spec: worker
    creationTimestamp: '2026-04-03T08:12:55Z'
    generation: 1
    labels:
      volcano.sh/job-name: unet-resume
      volcano.sh/job-namespace: vision
      volcano.sh/queue-name: default
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
    name: unet-resume-worker-0
    namespace: vision
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: unet-resume
      uid: 53f49882-8f69-4c84-8218-04beb20d5547
    resourceVersion: '2681647'
    uid: a3132eef-fc0f-44ea-a7e2-19ec3c0b0fd0
  spec:
    containers:
    - command:
      - bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        main.py --resume --backend gloo
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: unet-resume-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: unet-resume-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: unet-resume-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: unet-resume-svc
      - name: MASTER_ADDR
        value: unet-resume-master-0.unet-resume
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '1'
      image: registry.example.com/ml/train:2.4
      name: trainer
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    hostname: unet-resume-worker-0
    nodeName: node-17
    restartPolicy: Never
    schedulerName: volcano
    subdomain: unet-resume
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
    - lastTransitionTime: '2026-04-03T08:12:55Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-03T08:14:00Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-03T08:14:00Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-04-03T08:12:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://de05275033a8a2f99355147da304c4e50a9eb058c91d344d348e280bcd8e5e84
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: trainer
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://de05275033a8a2f99355147da304c4e50a9eb058c91d344d348e280bcd8e5e84
          exitCode: 1
          finishedAt: '2026-04-03T08:14:00Z'
          reason: Error
          startedAt: '2026-04-03T08:13:02Z'
    hostIP: 10.0.8.12
    phase: Failed
    podIP: 10.42.5.183
    qosClass: Guaranteed
    startTime: '2026-04-03T08:12:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: unet-resume-53f49882-8f69-4c84-8218-04beb20d5547
      volcano.sh/job-version: '0'
      volcano.sh/task-spec: worker
    creationTimestamp: '2026-04-03T08:12:55Z'
    generation: 1
    labels:
      volcano.sh/job-name: unet-resume
      volcano.sh/job-namespace: vision
      volcano.sh/queue-name: default
      volcano.sh/task-index: '1'
      volcano.sh/task-spec: worker
    name: unet-resume-worker-1
    namespace: vision
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: unet-resume
      uid: 53f49882-8f69-4c84-8218-04beb20d5547
    resourceVersion: '3298863'
    uid: f7d1b64c-6057-48cb-98b9-d9fc4300d9a7
  spec:
    containers:
    - command:
      - bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        main.py --resume --backend gloo
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: unet-resume-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: unet-resume-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: unet-resume-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: unet-resume-svc
      - name: MASTER_ADDR
        value: unet-resume-master-0.unet-resume
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '2'
      image: registry.example.com/ml/train:2.4
      name: trainer
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    hostname: unet-resume-worker-1
    nodeName: node-20
    restartPolicy: Never
    schedulerName: volcano
    subdomain: unet-resume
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
    - lastTransitionTime: '2026-04-03T08:12:55Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-03T08:13:59Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-03T08:13:59Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-04-03T08:12:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://4e9e6d6b03bc84e02cdb5aa5eff22d723d89c380da91aa6b7180a114a9fd5dd6
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: trainer
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://4e9e6d6b03bc84e02cdb5aa5eff22d723d89c380da91aa6b7180a114a9fd5dd6
          exitCode: 1
          finishedAt: '2026-04-03T08:13:59Z'
          reason: Error
          startedAt: '2026-04-03T08:13:02Z'
    hostIP: 10.0.8.13
    phase: Failed
    podIP: 10.42.6.35
    qosClass: Guaranteed
    startTime: '2026-04-03T08:12:55Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-03T08:12:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-resume-master-0
    namespace: vision
    uid: 033c57dd-f99e-478a-8f10-3ada8b4008e0
  kind: Event
  lastTimestamp: '2026-04-03T08:12:55Z'
  message: Successfully assigned vision/unet-resume-master-0 to node-14
  metadata:
    creationTimestamp: '2026-04-03T08:12:55Z'
    name: unet-resume-master-0.ea8fbc283fe8a2f1
    namespace: vision
    uid: b76a99eb-8105-4be4-81a1-fd11955dee76
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-03T08:12:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-resume-worker-0
    namespace: vision
    uid: a3132eef-fc0f-44ea-a7e2-19ec3c0b0fd0
  kind: Event
  lastTimestamp: '2026-04-03T08:12:55Z'
  message: Successfully assigned vision/unet-resume-worker-0 to node-17
  metadata:
    creationTimestamp: '2026-04-03T08:12:55Z'
    name: unet-resume-worker-0.db9d4e1ab69283a8
    namespace: vision
    uid: 4a5456b3-2051-45b5-b794-877f4e057aa9
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-03T08:12:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-resume-worker-1
    namespace: vision
    uid: f7d1b64c-6057-48cb-98b9-d9fc4300d9a7
  kind: Event
  lastTimestamp: '2026-04-03T08:12:55Z'
  message: Successfully assigned vision/unet-resume-worker-1 to node-20
  metadata:
    creationTimestamp: '2026-04-03T08:12:55Z'
    name: unet-resume-worker-1.77e25b005cd5d2be
    namespace: vision
    uid: 185c4e9f-e6db-4021-9cc6-b6a879e552e7
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-03T08:13:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: unet-resume-master-0
    namespace: vision
    uid: 033c57dd-f99e-478a-8f10-3ada8b4008e0
  kind: Event
  lastTimestamp: '2026-04-03T08:13:02Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-03T08:13:02Z'
    name: unet-resume-master-0.e13f4beecd768ff9
    namespace: vision
    uid: abc5eb78-f3d0-4e9b-b222-0888f6fe1d45
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-03T08:13:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: unet-resume-master-0
    namespace: vision
    uid: 033c57dd-f99e-478a-8f10-3ada8b4008e0
  kind: Event
  lastTimestamp: '2026-04-03T08:13:02Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-04-03T08:13:02Z'
    name: unet-resume-master-0.3684a1007dd48d0c
    namespace: vision
    uid: 669fbc08-1bcb-4c3b-bed0-be369097707a
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-03T08:13:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: unet-resume-master-0
    namespace: vision
    uid: 033c57dd-f99e-478a-8f10-3ada8b4008e0
  kind: Event
  lastTimestamp: '2026-04-03T08:13:02Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-04-03T08:13:02Z'
    name: unet-resume-master-0.24bdac6eadc7c1ab
    namespace: vision
    uid: 94060ec8-07ea-4f19-bed2-bfd0f2e409ea
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-03T08:13:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: unet-resume-worker-0
    namespace: vision
    uid: a3132eef-fc0f-44ea-a7e2-19ec3c0b0fd0
  kind: Event
  lastTimestamp: '2026-04-03T08:13:02Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-03T08:13:02Z'
    name: unet-resume-worker-0.c45bdac06b5a1f54
    namespace: vision
    uid: 3602ad68-b321-4859-a74d-91c8f12ac7c4
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-03T08:13:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: unet-resume-worker-0
    namespace: vision
    uid: a3132eef-fc0f-44ea-a7e2-19ec3c0b0fd0
  kind: Event
  lastTimestamp: '2026-04-03T08:13:02Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-04-03T08:13:02Z'
    name: unet-resume-worker-0.9dc9bef1d1dfbd17
    namespace: vision
    uid: db37e883-31f1-40b7-8465-e6315e28c9f3
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-03T08:13:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: unet-resume-worker-0
    namespace: vision
    uid: a3132eef-fc0f-44ea-a7e2-19ec3c0b0fd0
  kind: Event
  lastTimestamp: '2026-04-03T08:13:02Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-04-03T08:13:02Z'
    name: unet-resume-worker-0.c2869c11b9b76eac
    namespace: vision
    uid: c120e7db-bf28-4602-921e-5fbaa319ec4e
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-03T08:13:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: unet-resume-worker-1
    namespace: vision
    uid: f7d1b64c-6057-48cb-98b9-d9fc4300d9a7
  kind: Event
  lastTimestamp: '2026-04-03T08:13:02Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-03T08:13:02Z'
    name: unet-resume-worker-1.2a9876b510c3e8ae
    namespace: vision
    uid: 29f919f9-f9b3-42b0-b58b-9ddfe228f67a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-03T08:13:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: unet-resume-worker-1
    namespace: vision
    uid: f7d1b64c-6057-48cb-98b9-d9fc4300d9a7
  kind: Event
  lastTimestamp: '2026-04-03T08:13:02Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-04-03T08:13:02Z'
    name: unet-resume-worker-1.cc6901cafb816e34
    namespace: vision
    uid: 9c764830-1ccc-4fbf-bbc8-62bfff07aafa
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-03T08:13:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: unet-resume-worker-1
    namespace: vision
    uid: f7d1b64c-6057-48cb-98b9-d9fc4300d9a7
  kind: Event
  lastTimestamp: '2026-04-03T08:13:02Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-04-03T08:13:02Z'
    name: unet-resume-worker-1.3343b43653e931c2
    namespace: vision
    uid: b4260da8-48ce-4da7-8318-6e96317b8cf3
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-20
  type: Normal
kind: List
metadata:
  resourceVersion: ''
