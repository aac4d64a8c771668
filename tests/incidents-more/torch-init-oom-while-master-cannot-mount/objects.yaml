apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-08-25T01:31:39Z'
    generation: 1
    name: seg-unet
    namespace: geo
    resourceVersion: '12321622'
    uid: 4677cc08-ee6c-477d-b63e-fbb94469ac92
  spec:
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - train.py
              - --data
              - /mnt/data
              image: registry.example.com/geo/seg:5.1
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
              - mountPath: /etc/creds
                name: creds
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - name: creds
              secret:
                secretName: tile-store-credentials
      Worker:
        replicas: 2
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - train.py
              - --data
              - /mnt/data
              image: registry.example.com/geo/seg:5.1
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
  status:
    conditions:
    - lastTransitionTime: '2026-08-25T01:31:39Z'
      lastUpdateTime: '2026-08-25T01:31:39Z'
      message: PyTorchJob seg-unet is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    replicaStatuses:
      Master: {}
      Worker: {}
    startTime: '2026-08-25T01:31:39Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-25T01:31:40Z'
    labels:
      training.kubeflow.org/job-name: seg-unet
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: seg-unet-master-0
    namespace: geo
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: seg-unet
      uid: 4677cc08-ee6c-477d-b63e-fbb94469ac92
    resourceVersion: '12322362'
    uid: 648408fc-f1ae-4c49-8b7f-4e851eac4209
  spec:
    containers:
    - command:
      - python
      - train.py
      - --data
      - /mnt/data
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: seg-unet-master-0
      - name: PET_MASTER_ADDR
        value: seg-unet-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/geo/seg:5.1
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/creds
        name: creds
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-22
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - emptyDir:
        medium: Memory
      name: dshm
    - name: creds
      secret:
        secretName: tile-store-credentials
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:31:41Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:31:41Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:31:41Z'
      message: 'containers with unready status: [pytorch]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:31:41Z'
      message: 'containers with unready status: [pytorch]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:31:41Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/geo/seg:5.1
      imageID: ''
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
    hostIP: 10.20.0.32
    phase: Pending
    qosClass: Guaranteed
    startTime: '2026-08-25T01:31:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-25T01:31:40Z'
    labels:
      training.kubeflow.org/job-name: seg-unet
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: seg-unet-worker-0
    namespace: geo
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: seg-unet
      uid: 4677cc08-ee6c-477d-b63e-fbb94469ac92
    resourceVersion: '12322708'
    uid: dc20c3f6-7a1e-4999-a294-943138cdf98c
  spec:
    containers:
    - command:
      - python
      - train.py
      - --data
      - /mnt/data
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: seg-unet-master-0
      - name: PET_MASTER_ADDR
        value: seg-unet-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/geo/seg:5.1
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    initContainers:
    - command:
      - sh
      - -c
      - until nslookup seg-unet-master-0; do echo waiting for master; sleep 2; done;
      image: alpine:3.10
      imagePullPolicy: IfNotPresent
      name: init-pytorch
      resources:
        limits:
          cpu: 100m
          memory: 20Mi
        requests:
          cpu: 50m
          memory: 10Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-26
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - emptyDir:
        medium: Memory
      name: dshm
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:31:41Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:31:41Z'
      message: 'containers with incomplete status: [init-pytorch]'
      reason: ContainersNotInitialized
      status: 'False'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:31:41Z'
      message: 'containers with unready status: [pytorch]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:31:41Z'
      message: 'containers with unready status: [pytorch]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:31:41Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/geo/seg:5.1
      imageID: ''
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: PodInitializing
    hostIP: 10.20.0.36
    initContainerStatuses:
    - containerID: containerd://5c917fac337369fdb1f9254dd0590b2e7520c6da9effb643f74a1c80dae319d2
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState:
        terminated:
          exitCode: 137
          finishedAt: '2026-08-25T09:58:57Z'
          reason: OOMKilled
          startedAt: '2026-08-25T07:53:19Z'
      name: init-pytorch
      ready: false
      restartCount: 3
      started: true
      state:
        running:
          startedAt: '2026-08-25T09:58:59Z'
    phase: Pending
    podIP: 10.42.26.79
    qosClass: Burstable
    startTime: '2026-08-25T01:31:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-25T01:31:40Z'
    labels:
      training.kubeflow.org/job-name: seg-unet
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: seg-unet-worker-1
    namespace: geo
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: seg-unet
      uid: 4677cc08-ee6c-477d-b63e-fbb94469ac92
    resourceVersion: '12322969'
    uid: a4c0216f-0e03-4fba-9d1d-c12201a2eb14
  spec:
    containers:
    - command:
      - python
      - train.py
      - --data
      - /mnt/data
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: seg-unet-master-0
      - name: PET_MASTER_ADDR
        value: seg-unet-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '2'
      - name: PET_NODE_RANK
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/geo/seg:5.1
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    initContainers:
    - command:
      - sh
      - -c
      - until nslookup seg-unet-master-0; do echo waiting for master; sleep 2; done;
      image: alpine:3.10
      imagePullPolicy: IfNotPresent
      name: init-pytorch
      resources:
        limits:
          cpu: 100m
          memory: 20Mi
        requests:
          cpu: 50m
          memory: 10Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-27
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - emptyDir:
        medium: Memory
      name: dshm
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:31:41Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:31:41Z'
      message: 'containers with incomplete status: [init-pytorch]'
      reason: ContainersNotInitialized
      status: 'False'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:31:41Z'
      message: 'containers with unready status: [pytorch]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:31:41Z'
      message: 'containers with unready status: [pytorch]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T01:31:41Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/geo/seg:5.1
      imageID: ''
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: PodInitializing
    hostIP: 10.20.0.37
    initContainerStatuses:
    - containerID: containerd://e62af35d5c2073c39069a198960620339bd307d79cf9ed6fc95dc63f90efff44
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState:
        terminated:
          exitCode: 137
          finishedAt: '2026-08-25T09:59:14Z'
          reason: OOMKilled
          startedAt: '2026-08-25T07:53:59Z'
      name: init-pytorch
      ready: false
      restartCount: 3
      started: true
      state:
        running:
          startedAt: '2026-08-25T09:59:16Z'
    phase: Pending
    podIP: 10.42.27.48
    qosClass: Burstable
    startTime: '2026-08-25T01:31:41Z'
- apiVersion: v1
  count: 257
  firstTimestamp: '2026-08-25T01:31:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-unet-master-0
    namespace: geo
    uid: 648408fc-f1ae-4c49-8b7f-4e851eac4209
  kind: Event
  lastTimestamp: '2026-08-25T09:58:39Z'
  message: 'MountVolume.SetUp failed for volume "creds" : secret "tile-store-credentials" not found'
  metadata:
    creationTimestamp: '2026-08-25T01:31:42Z'
    name: seg-unet-master-0.18cee848ffabf802
    namespace: geo
    resourceVersion: '12321934'
    uid: b18d7949-9053-4afc-bb61-f65f88543b79
  reason: FailedMount
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Warning
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-08-25T01:31:43Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-unet-worker-0
    namespace: geo
    uid: dc20c3f6-7a1e-4999-a294-943138cdf98c
  kind: Event
  lastTimestamp: '2026-08-25T09:58:59Z'
  message: Started container init-pytorch
  metadata:
    creationTimestamp: '2026-08-25T01:31:43Z'
    name: seg-unet-worker-0.18cee8492c8fc874
    namespace: geo
    resourceVersion: '12322200'
    uid: f815f54b-5e3a-4a42-958f-0df34f04b1ce
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-26
  type: Normal
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-08-25T01:31:43Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-unet-worker-1
    namespace: geo
    uid: a4c0216f-0e03-4fba-9d1d-c12201a2eb14
  kind: Event
  lastTimestamp: '2026-08-25T09:59:16Z'
  message: Started container init-pytorch
  metadata:
    creationTimestamp: '2026-08-25T01:31:43Z'
    name: seg-unet-worker-1.18cee8492ab73b3f
    namespace: geo
    resourceVersion: '12322355'
    uid: 93837cdc-a154-431f-876c-2b8434ed0b33
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-27
  type: Normal
kind: List
metadata:
  resourceVersion: ''
