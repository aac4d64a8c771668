apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-09-20T02:47:44Z'
    generation: 1
    name: composer-r50
    namespace: cv
    resourceVersion: '78407112'
    uid: 70824a55-76bf-473a-be60-bea7f7711641
  spec:
    nprocPerNode: '2'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - torchrun
              - train.py
              image: registry.example.com/cv/composer:0.9
              name: pytorch
              resources:
                limits:
                  cpu: '32'
                  memory: 200Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
              - mountPath: /mnt/data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - name: data
              persistentVolumeClaim:
                claimName: datasets
      Worker:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - torchrun
              - train.py
              image: registry.example.com/cv/composer:0.9
              name: pytorch
              resources:
                limits:
                  cpu: '32'
                  memory: 200Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
              - mountPath: /mnt/data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - name: data
              persistentVolumeClaim:
                claimName: datasets
  status:
    conditions:
    - lastTransitionTime: '2026-09-20T02:47:44Z'
      lastUpdateTime: '2026-09-20T02:47:44Z'
      message: PyTorchJob composer-r50 is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-09-20T02:47:54Z'
      lastUpdateTime: '2026-09-20T02:47:54Z'
      message: PyTorchJob composer-r50 is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
    startTime: '2026-09-20T02:47:44Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-20T02:47:45Z'
    labels:
      training.kubeflow.org/job-name: composer-r50
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: composer-r50-master-0
    namespace: cv
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: composer-r50
      uid: 70824a55-76bf-473a-be60-bea7f7711641
    resourceVersion: '78408521'
    uid: 4996331a-4af8-46c2-9e70-6526146afaea
  spec:
    containers:
    - command:
      - torchrun
      - train.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: composer-r50-master-0
      - name: PET_MASTER_ADDR
        value: composer-r50-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: '2'
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/cv/composer:0.9
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-03
    priority: 0
    restartPolicy: Never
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
    - name: data
      persistentVolumeClaim:
        claimName: datasets
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T02:47:48Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T02:47:46Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T02:47:53Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T02:47:53Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T02:47:46Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://81bcc95c576babeeb438da5300dab48f8e21d12f09bb0a8fbd867bbe2fec74aa
      image: registry.example.com/cv/composer:0.9
      imageID: registry.example.com/cv/composer@sha256:9acfac5a16752e28968c75c95d9d1b28783d17d3fee08fbe2cb488a3bf113c54
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-20T02:47:53Z'
    hostIP: 10.20.0.13
    phase: Running
    podIP: 10.42.3.240
    qosClass: Guaranteed
    startTime: '2026-09-20T02:47:46Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-20T02:47:45Z'
    labels:
      training.kubeflow.org/job-name: composer-r50
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: composer-r50-worker-0
    namespace: cv
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: composer-r50
      uid: 70824a55-76bf-473a-be60-bea7f7711641
    resourceVersion: '78409193'
    uid: 6397426c-fc97-45f5-9480-fa5de6cc7f10
  spec:
    containers:
    - command:
      - torchrun
      - train.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: composer-r50-master-0
      - name: PET_MASTER_ADDR
        value: composer-r50-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: '2'
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/cv/composer:0.9
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup composer-r50-master-0; then err=0 && break; fi;echo waiting for master;
        sleep 2; done; exit $err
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
    nodeName: gpu-node-05
    priority: 0
    restartPolicy: Never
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
    - name: data
      persistentVolumeClaim:
        claimName: datasets
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T02:47:48Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T02:47:57Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T02:47:58Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T02:47:58Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T02:47:46Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1a0fc7f696895e89c380824ea2681d69f9107b8b9569d2f8b4c0820928032c45
      image: registry.example.com/cv/composer:0.9
      imageID: registry.example.com/cv/composer@sha256:9acfac5a16752e28968c75c95d9d1b28783d17d3fee08fbe2cb488a3bf113c54
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-20T02:47:58Z'
    hostIP: 10.20.0.15
    initContainerStatuses:
    - containerID: containerd://ef718a29df83266698079718ff9e5d251bd83e96072301e7780bf345276267e4
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://ef718a29df83266698079718ff9e5d251bd83e96072301e7780bf345276267e4
          exitCode: 0
          finishedAt: '2026-09-20T02:47:57Z'
          reason: Completed
          startedAt: '2026-09-20T02:47:55Z'
    phase: Running
    podIP: 10.42.5.46
    qosClass: Burstable
    startTime: '2026-09-20T02:47:46Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T02:47:45Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: composer-r50
    namespace: cv
    uid: 70824a55-76bf-473a-be60-bea7f7711641
  kind: Event
  lastTimestamp: '2026-09-20T02:47:45Z'
  message: 'Created pod: composer-r50-master-0'
  metadata:
    creationTimestamp: '2026-09-20T02:47:45Z'
    name: composer-r50.18d6e78620699e73
    namespace: cv
    resourceVersion: '78407295'
    uid: f3983f85-5191-4974-bae6-fcb8baac965e
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T02:47:45Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: composer-r50
    namespace: cv
    uid: 70824a55-76bf-473a-be60-bea7f7711641
  kind: Event
  lastTimestamp: '2026-09-20T02:47:45Z'
  message: 'Created pod: composer-r50-worker-0'
  metadata:
    creationTimestamp: '2026-09-20T02:47:45Z'
    name: composer-r50.18d6e786276bbf36
    namespace: cv
    resourceVersion: '78407351'
    uid: 7d715163-f900-43e0-890a-2849ddbb9f4e
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T02:47:46Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: composer-r50-master-0
    namespace: cv
    uid: 4996331a-4af8-46c2-9e70-6526146afaea
  kind: Event
  lastTimestamp: '2026-09-20T02:47:46Z'
  message: Successfully assigned cv/composer-r50-master-0 to gpu-node-03
  metadata:
    creationTimestamp: '2026-09-20T02:47:46Z'
    name: composer-r50-master-0.18d6e78654c79072
    namespace: cv
    resourceVersion: '78407567'
    uid: 121098bc-eda8-4703-91d4-2b16907618df
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T02:47:46Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: composer-r50-worker-0
    namespace: cv
    uid: 6397426c-fc97-45f5-9480-fa5de6cc7f10
  kind: Event
  lastTimestamp: '2026-09-20T02:47:46Z'
  message: Successfully assigned cv/composer-r50-worker-0 to gpu-node-05
  metadata:
    creationTimestamp: '2026-09-20T02:47:46Z'
    name: composer-r50-worker-0.18d6e7865288aaef
    namespace: cv
    resourceVersion: '78408541'
    uid: 8bc238ac-d3d5-47dd-b546-83c170bccf50
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T02:47:53Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: composer-r50-master-0
    namespace: cv
    uid: 4996331a-4af8-46c2-9e70-6526146afaea
  kind: Event
  lastTimestamp: '2026-09-20T02:47:53Z'
  message: Container image "registry.example.com/cv/composer:0.9" already present on machine
  metadata:
    creationTimestamp: '2026-09-20T02:47:53Z'
    name: composer-r50-master-0.18d6e787f6d3406f
    namespace: cv
    resourceVersion: '78407945'
    uid: 276d8add-1b19-44fb-af48-18a727425c5e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-03
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T02:47:53Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: composer-r50-master-0
    namespace: cv
    uid: 4996331a-4af8-46c2-9e70-6526146afaea
  kind: Event
  lastTimestamp: '2026-09-20T02:47:53Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-09-20T02:47:53Z'
    name: composer-r50-master-0.18d6e7880223ed2f
    namespace: cv
    resourceVersion: '78408308'
    uid: 346967e9-8d7a-457d-9952-886741094495
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-03
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T02:47:53Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: composer-r50-master-0
    namespace: cv
    uid: 4996331a-4af8-46c2-9e70-6526146afaea
  kind: Event
  lastTimestamp: '2026-09-20T02:47:53Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-09-20T02:47:53Z'
    name: composer-r50-master-0.18d6e7881172dff2
    namespace: cv
    resourceVersion: '78408464'
    uid: 8cebab0b-3e04-4dfa-9b0d-7802a9a01ea7
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-03
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T02:47:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: composer-r50-worker-0
    namespace: cv
    uid: 6397426c-fc97-45f5-9480-fa5de6cc7f10
  kind: Event
  lastTimestamp: '2026-09-20T02:47:58Z'
  message: Container image "registry.example.com/cv/composer:0.9" already present on machine
  metadata:
    creationTimestamp: '2026-09-20T02:47:58Z'
    name: composer-r50-worker-0.18d6e789231355be
    namespace: cv
    resourceVersion: '78408826'
    uid: c1e4c0ae-4520-46fd-a845-1149d810abd7
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T02:47:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: composer-r50-worker-0
    namespace: cv
    uid: 6397426c-fc97-45f5-9480-fa5de6cc7f10
  kind: Event
  lastTimestamp: '2026-09-20T02:47:58Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-09-20T02:47:58Z'
    name: composer-r50-worker-0.18d6e7892eb4af1f
    namespace: cv
    resourceVersion: '78408941'
    uid: 0cbb4958-d601-416f-956b-df5b382dbba4
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T02:47:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: composer-r50-worker-0
    namespace: cv
    uid: 6397426c-fc97-45f5-9480-fa5de6cc7f10
  kind: Event
  lastTimestamp: '2026-09-20T02:47:58Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-09-20T02:47:58Z'
    name: composer-r50-worker-0.18d6e7892aabcacd
    namespace: cv
    resourceVersion: '78408984'
    uid: 95910f8d-1d7b-46ce-a326-1715219ff717
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-05
  type: Normal
kind: List
metadata:
  resourceVersion: ''
