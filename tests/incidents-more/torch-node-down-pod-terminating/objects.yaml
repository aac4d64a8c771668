apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-08-18T13:55:18Z'
    generation: 1
    name: granite-ft
    namespace: nlp
    resourceVersion: '26809635'
    uid: 159d0ded-64b6-4e27-af5a-639ace71a941
  spec:
    nprocPerNode: '4'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - torchrun
              - finetune.py
              image: registry.example.com/nlp/finetune:2.5
              name: pytorch
              resources:
                limits:
                  cpu: '32'
                  memory: 200Gi
                  nvidia.com/gpu: '4'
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
                claimName: shared
      Worker:
        replicas: 2
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - torchrun
              - finetune.py
              image: registry.example.com/nlp/finetune:2.5
              name: pytorch
              resources:
                limits:
                  cpu: '32'
                  memory: 200Gi
                  nvidia.com/gpu: '4'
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
                claimName: shared
  status:
    conditions:
    - lastTransitionTime: '2026-08-18T13:55:18Z'
      lastUpdateTime: '2026-08-18T13:55:18Z'
      message: PyTorchJob granite-ft is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-18T13:55:28Z'
      lastUpdateTime: '2026-08-18T13:55:28Z'
      message: PyTorchJob granite-ft is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 2
    startTime: '2026-08-18T13:55:18Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-18T13:55:19Z'
    labels:
      training.kubeflow.org/job-name: granite-ft
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: granite-ft-master-0
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: granite-ft
      uid: 159d0ded-64b6-4e27-af5a-639ace71a941
    resourceVersion: '26811913'
    uid: 671343ef-b280-414a-9c88-024820415d76
  spec:
    containers:
    - command:
      - torchrun
      - finetune.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: granite-ft-master-0
      - name: PET_MASTER_ADDR
        value: granite-ft-master-0
      - name: WORLD_SIZE
        value: '12'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: '4'
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/nlp/finetune:2.5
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
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-13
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
    - name: data
      persistentVolumeClaim:
        claimName: shared
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T13:55:22Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T13:55:20Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T14:34:36Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T14:34:36Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T13:55:20Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://104cdffbd178679f4ee7d229aa8f0913ca0843208f02b820fc8f4e37933ea0ef
      image: registry.example.com/nlp/finetune:2.5
      imageID: registry.example.com/nlp/finetune@sha256:27eb22354989afa48c3911fc74bd5e350bd977a72d4874bba3bfa17c84a87e97
      lastState:
        terminated:
          containerID: containerd://a06c76dcb4d85e8c1e13024c050d74ea889c1234a54405f7bd848e852a0d04e0
          exitCode: 1
          finishedAt: '2026-08-18T14:34:34Z'
          reason: Error
          startedAt: '2026-08-18T13:55:27Z'
      name: pytorch
      ready: true
      restartCount: 1
      started: true
      state:
        running:
          startedAt: '2026-08-18T14:34:36Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.71
    qosClass: Guaranteed
    startTime: '2026-08-18T13:55:20Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-18T13:55:19Z'
    labels:
      training.kubeflow.org/job-name: granite-ft
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: granite-ft-worker-0
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: granite-ft
      uid: 159d0ded-64b6-4e27-af5a-639ace71a941
    resourceVersion: '26812860'
    uid: a933e84d-f082-469d-aeff-7bb4609abcf9
  spec:
    containers:
    - command:
      - torchrun
      - finetune.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: granite-ft-master-0
      - name: PET_MASTER_ADDR
        value: granite-ft-master-0
      - name: WORLD_SIZE
        value: '12'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: '4'
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/nlp/finetune:2.5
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
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '4'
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
      - err=1;for i in $(seq 100); do if nslookup granite-ft-master-0; then err=0 && break; fi;echo waiting for master; sleep
        2; done; exit $err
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
    nodeName: gpu-node-17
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
    - name: data
      persistentVolumeClaim:
        claimName: shared
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T13:55:22Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T13:55:31Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T14:34:37Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T14:34:37Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T13:55:20Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://23d99148314627b1da22501f74cac1b828dd2462447d3048b5bd6760a582148e
      image: registry.example.com/nlp/finetune:2.5
      imageID: registry.example.com/nlp/finetune@sha256:27eb22354989afa48c3911fc74bd5e350bd977a72d4874bba3bfa17c84a87e97
      lastState:
        terminated:
          containerID: containerd://a0fa12991545422d2888c031d5de92375ead0ffa79107e948782fb598880e971
          exitCode: 1
          finishedAt: '2026-08-18T14:34:34Z'
          reason: Error
          startedAt: '2026-08-18T13:55:32Z'
      name: pytorch
      ready: true
      restartCount: 1
      started: true
      state:
        running:
          startedAt: '2026-08-18T14:34:37Z'
    hostIP: 10.20.0.27
    initContainerStatuses:
    - containerID: containerd://cce226ef56045c0fbd8733b5b1d2c5979503aa9fa5bcbbfcb7729388802310ac
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://cce226ef56045c0fbd8733b5b1d2c5979503aa9fa5bcbbfcb7729388802310ac
          exitCode: 0
          finishedAt: '2026-08-18T13:55:31Z'
          reason: Completed
          startedAt: '2026-08-18T13:55:29Z'
    phase: Running
    podIP: 10.42.17.146
    qosClass: Burstable
    startTime: '2026-08-18T13:55:20Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-18T13:55:19Z'
    deletionGracePeriodSeconds: 30
    deletionTimestamp: '2026-08-18T14:30:47Z'
    labels:
      training.kubeflow.org/job-name: granite-ft
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: granite-ft-worker-1
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: granite-ft
      uid: 159d0ded-64b6-4e27-af5a-639ace71a941
    resourceVersion: '26813732'
    uid: cc90caf2-d555-4165-9ee1-2d763ce5c0cb
  spec:
    containers:
    - command:
      - torchrun
      - finetune.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: granite-ft-master-0
      - name: PET_MASTER_ADDR
        value: granite-ft-master-0
      - name: WORLD_SIZE
        value: '12'
      - name: RANK
        value: '2'
      - name: PET_NODE_RANK
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '4'
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/nlp/finetune:2.5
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
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '4'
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
      - err=1;for i in $(seq 100); do if nslookup granite-ft-master-0; then err=0 && break; fi;echo waiting for master; sleep
        2; done; exit $err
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
    nodeName: gpu-node-18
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
    - name: data
      persistentVolumeClaim:
        claimName: shared
  status:
    conditions:
    - lastTransitionTime: '2026-08-18T14:30:17Z'
      message: 'Taint manager: deleting due to NoExecute taint'
      reason: DeletionByTaintManager
      status: 'True'
      type: DisruptionTarget
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T13:55:22Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T13:55:32Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T14:25:12Z'
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T13:55:33Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T13:55:20Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://fc4ce993419e7490efa79c36d30acd82b271fd21d79f1b7b011425e10f083746
      image: registry.example.com/nlp/finetune:2.5
      imageID: registry.example.com/nlp/finetune@sha256:27eb22354989afa48c3911fc74bd5e350bd977a72d4874bba3bfa17c84a87e97
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-18T13:55:33Z'
    hostIP: 10.20.0.28
    initContainerStatuses:
    - containerID: containerd://da92b5f99e7a583b13a022311456c731fdac2515ad7ef82f9dfcaa7a24aa8195
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://da92b5f99e7a583b13a022311456c731fdac2515ad7ef82f9dfcaa7a24aa8195
          exitCode: 0
          finishedAt: '2026-08-18T13:55:32Z'
          reason: Completed
          startedAt: '2026-08-18T13:55:30Z'
    phase: Running
    podIP: 10.42.18.43
    qosClass: Burstable
    startTime: '2026-08-18T13:55:20Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T13:55:19Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: granite-ft
    namespace: nlp
    uid: 159d0ded-64b6-4e27-af5a-639ace71a941
  kind: Event
  lastTimestamp: '2026-08-18T13:55:19Z'
  message: 'Created pod: granite-ft-master-0'
  metadata:
    creationTimestamp: '2026-08-18T13:55:19Z'
    name: granite-ft.18cceacd275cecd7
    namespace: nlp
    resourceVersion: '26810010'
    uid: 1fe96eef-9743-436f-9d20-b5eeed83c832
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T13:55:19Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: granite-ft
    namespace: nlp
    uid: 159d0ded-64b6-4e27-af5a-639ace71a941
  kind: Event
  lastTimestamp: '2026-08-18T13:55:19Z'
  message: 'Created pod: granite-ft-worker-0'
  metadata:
    creationTimestamp: '2026-08-18T13:55:19Z'
    name: granite-ft.18cceacd3eb94adb
    namespace: nlp
    resourceVersion: '26810217'
    uid: ae52f750-68b9-472f-89cd-6449b35b0b66
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T13:55:19Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: granite-ft
    namespace: nlp
    uid: 159d0ded-64b6-4e27-af5a-639ace71a941
  kind: Event
  lastTimestamp: '2026-08-18T13:55:19Z'
  message: 'Created pod: granite-ft-worker-1'
  metadata:
    creationTimestamp: '2026-08-18T13:55:19Z'
    name: granite-ft.18cceacd3d6648e2
    namespace: nlp
    resourceVersion: '26810551'
    uid: 0c98be0a-5c33-42e8-9fa0-3d16eca1caba
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T13:55:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: granite-ft-master-0
    namespace: nlp
    uid: 671343ef-b280-414a-9c88-024820415d76
  kind: Event
  lastTimestamp: '2026-08-18T13:55:20Z'
  message: Successfully assigned nlp/granite-ft-master-0 to gpu-node-13
  metadata:
    creationTimestamp: '2026-08-18T13:55:20Z'
    name: granite-ft-master-0.18cceacd7301ee35
    namespace: nlp
    resourceVersion: '26811351'
    uid: d58d6ef6-e40b-4ae9-b80e-67fc5921c4b1
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T13:55:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: granite-ft-worker-0
    namespace: nlp
    uid: a933e84d-f082-469d-aeff-7bb4609abcf9
  kind: Event
  lastTimestamp: '2026-08-18T13:55:20Z'
  message: Successfully assigned nlp/granite-ft-worker-0 to gpu-node-17
  metadata:
    creationTimestamp: '2026-08-18T13:55:20Z'
    name: granite-ft-worker-0.18cceacd7106db51
    namespace: nlp
    resourceVersion: '26811969'
    uid: 795eb749-1542-4d8c-a784-20783ecd445b
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T13:55:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: granite-ft-worker-1
    namespace: nlp
    uid: cc90caf2-d555-4165-9ee1-2d763ce5c0cb
  kind: Event
  lastTimestamp: '2026-08-18T13:55:20Z'
  message: Successfully assigned nlp/granite-ft-worker-1 to gpu-node-18
  metadata:
    creationTimestamp: '2026-08-18T13:55:20Z'
    name: granite-ft-worker-1.18cceacd667a8d07
    namespace: nlp
    resourceVersion: '26813126'
    uid: f0f50a22-db8f-4469-aa8c-b5be98f2fb46
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T13:55:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: granite-ft-worker-1
    namespace: nlp
    uid: cc90caf2-d555-4165-9ee1-2d763ce5c0cb
  kind: Event
  lastTimestamp: '2026-08-18T13:55:33Z'
  message: Container image "registry.example.com/nlp/finetune:2.5" already present on machine
  metadata:
    creationTimestamp: '2026-08-18T13:55:33Z'
    name: granite-ft-worker-1.18ccead06e7873e1
    namespace: nlp
    resourceVersion: '26813133'
    uid: 9e430854-30e3-4664-8534-e17d78e6d04b
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T13:55:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: granite-ft-worker-1
    namespace: nlp
    uid: cc90caf2-d555-4165-9ee1-2d763ce5c0cb
  kind: Event
  lastTimestamp: '2026-08-18T13:55:33Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-08-18T13:55:33Z'
    name: granite-ft-worker-1.18ccead0813efefa
    namespace: nlp
    resourceVersion: '26813185'
    uid: bd38fdff-b8ff-4f6a-97ec-84e158169284
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T13:55:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: granite-ft-worker-1
    namespace: nlp
    uid: cc90caf2-d555-4165-9ee1-2d763ce5c0cb
  kind: Event
  lastTimestamp: '2026-08-18T13:55:33Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-08-18T13:55:33Z'
    name: granite-ft-worker-1.18ccead0863c5138
    namespace: nlp
    resourceVersion: '26813421'
    uid: cc8bba6b-c65e-4e4a-8786-f67ae416f552
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T14:25:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: granite-ft-worker-1
    namespace: nlp
    uid: cc90caf2-d555-4165-9ee1-2d763ce5c0cb
  kind: Event
  lastTimestamp: '2026-08-18T14:25:12Z'
  message: Node is not ready
  metadata:
    creationTimestamp: '2026-08-18T14:25:12Z'
    name: granite-ft-worker-1.18ccec6ed4e94dbb
    namespace: nlp
    resourceVersion: '26810851'
    uid: e49e7b61-d625-47f1-bdee-6b2a17380071
  reason: NodeNotReady
  reportingComponent: node-controller
  source:
    component: node-controller
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T14:30:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: granite-ft-worker-1
    namespace: nlp
    uid: cc90caf2-d555-4165-9ee1-2d763ce5c0cb
  kind: Event
  lastTimestamp: '2026-08-18T14:30:17Z'
  message: Marking for deletion Pod nlp/granite-ft-worker-1
  metadata:
    creationTimestamp: '2026-08-18T14:30:17Z'
    name: granite-ft-worker-1.18ccecb5cafaca36
    namespace: nlp
    resourceVersion: '26811100'
    uid: 39b0b9cf-84fd-4497-bbec-6c422b6d57ba
  reason: TaintManagerEviction
  reportingComponent: taint-eviction-controller
  source:
    component: taint-eviction-controller
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-08-18T13:55:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: granite-ft-master-0
    namespace: nlp
    uid: 671343ef-b280-414a-9c88-024820415d76
  kind: Event
  lastTimestamp: '2026-08-18T14:34:36Z'
  message: Container image "registry.example.com/nlp/finetune:2.5" already present on machine
  metadata:
    creationTimestamp: '2026-08-18T13:55:27Z'
    name: granite-ft-master-0.18cceacf11a9c4cf
    namespace: nlp
    resourceVersion: '26811476'
    uid: 5eede45e-2db8-4fe3-aef2-e0219899181d
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-08-18T13:55:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: granite-ft-master-0
    namespace: nlp
    uid: 671343ef-b280-414a-9c88-024820415d76
  kind: Event
  lastTimestamp: '2026-08-18T14:34:36Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-08-18T13:55:27Z'
    name: granite-ft-master-0.18cceacf1f9d0cfb
    namespace: nlp
    resourceVersion: '26811511'
    uid: 22c93497-8846-4c32-8824-3f65247f2445
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-08-18T13:55:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: granite-ft-master-0
    namespace: nlp
    uid: 671343ef-b280-414a-9c88-024820415d76
  kind: Event
  lastTimestamp: '2026-08-18T14:34:36Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-08-18T13:55:27Z'
    name: granite-ft-master-0.18cceacf1b8590d2
    namespace: nlp
    resourceVersion: '26811770'
    uid: fd344aaa-c05a-47ff-ae09-7c1c69737018
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-08-18T13:55:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: granite-ft-worker-0
    namespace: nlp
    uid: a933e84d-f082-469d-aeff-7bb4609abcf9
  kind: Event
  lastTimestamp: '2026-08-18T14:34:37Z'
  message: Container image "registry.example.com/nlp/finetune:2.5" already present on machine
  metadata:
    creationTimestamp: '2026-08-18T13:55:32Z'
    name: granite-ft-worker-0.18ccead04204eb3a
    namespace: nlp
    resourceVersion: '26812313'
    uid: b13dc68f-c840-4330-ac0e-2ce9ff574e58
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-08-18T13:55:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: granite-ft-worker-0
    namespace: nlp
    uid: a933e84d-f082-469d-aeff-7bb4609abcf9
  kind: Event
  lastTimestamp: '2026-08-18T14:34:37Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-08-18T13:55:32Z'
    name: granite-ft-worker-0.18ccead03c47ed8a
    namespace: nlp
    resourceVersion: '26812527'
    uid: 050c7851-4306-4f73-8f56-97edf1aa1335
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-08-18T13:55:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: granite-ft-worker-0
    namespace: nlp
    uid: a933e84d-f082-469d-aeff-7bb4609abcf9
  kind: Event
  lastTimestamp: '2026-08-18T14:34:37Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-08-18T13:55:32Z'
    name: granite-ft-worker-0.18ccead044d68af9
    namespace: nlp
    resourceVersion: '26812822'
    uid: bc0ee7a2-05ad-456f-8cc3-6eb2d37bf03b
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
kind: List
metadata:
  resourceVersion: ''
