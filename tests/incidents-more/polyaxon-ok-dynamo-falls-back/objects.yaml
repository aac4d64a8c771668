apiVersion: v1
items:
- apiVersion: core.polyaxon.com/v1
  collectLogs: true
  kind: Operation
  metadata:
    creationTimestamp: '2026-11-10T09:10:02Z'
    generation: 1
    labels:
      app.kubernetes.io/instance: f837e6811c1f46ce9ea7a2e6a58c277e
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e
    namespace: polyaxon
    resourceVersion: '50202420'
    uid: 1eeceb34-1648-4bb3-9a25-70d1773dce7f
  pytorchJobSpec:
    nprocPerNode: '2'
    replicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: f837e6811c1f46ce9ea7a2e6a58c277e
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - torchrun
              - train.py
              - --compile
              env:
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.f837e6811c1f46ce9ea7a2e6a58c277e
              image: registry.example.com/cv/convnext:torch2.1
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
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
                claimName: imagenet
      Worker:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: f837e6811c1f46ce9ea7a2e6a58c277e
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - torchrun
              - train.py
              - --compile
              env:
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.f837e6811c1f46ce9ea7a2e6a58c277e
              image: registry.example.com/cv/convnext:torch2.1
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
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
                claimName: imagenet
  status:
    conditions:
    - lastTransitionTime: '2026-11-10T09:10:02Z'
      lastUpdateTime: '2026-11-10T09:10:02Z'
      message: Operation is starting
      reason: OperatorController
      status: 'False'
      type: Starting
    - lastTransitionTime: '2026-11-10T09:10:04Z'
      lastUpdateTime: '2026-11-10T09:10:04Z'
      message: Operation is running
      reason: OperatorController
      status: 'True'
      type: Running
    startTime: '2026-11-10T09:10:02Z'
  syncStatuses: true
  termination: {}
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-11-10T09:10:02Z'
    generation: 1
    labels:
      app.kubernetes.io/instance: f837e6811c1f46ce9ea7a2e6a58c277e
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e
    namespace: polyaxon
    ownerReferences:
    - apiVersion: core.polyaxon.com/v1
      blockOwnerDeletion: true
      controller: true
      kind: Operation
      name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e
      uid: 1eeceb34-1648-4bb3-9a25-70d1773dce7f
    resourceVersion: '50202666'
    uid: abbab422-36af-4113-837f-89c4ae642b01
  spec:
    nprocPerNode: '2'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: f837e6811c1f46ce9ea7a2e6a58c277e
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - torchrun
              - train.py
              - --compile
              env:
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.f837e6811c1f46ce9ea7a2e6a58c277e
              image: registry.example.com/cv/convnext:torch2.1
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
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
                claimName: imagenet
      Worker:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: f837e6811c1f46ce9ea7a2e6a58c277e
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - torchrun
              - train.py
              - --compile
              env:
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.f837e6811c1f46ce9ea7a2e6a58c277e
              image: registry.example.com/cv/convnext:torch2.1
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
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
                claimName: imagenet
    runPolicy:
      backoffLimit: 0
      cleanPodPolicy: All
      ttlSecondsAfterFinished: 0
  status:
    conditions:
    - lastTransitionTime: '2026-11-10T09:10:02Z'
      lastUpdateTime: '2026-11-10T09:10:02Z'
      message: PyTorchJob plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-10T09:10:12Z'
      lastUpdateTime: '2026-11-10T09:10:12Z'
      message: PyTorchJob plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
    startTime: '2026-11-10T09:10:02Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-10T09:10:03Z'
    labels:
      app.kubernetes.io/instance: f837e6811c1f46ce9ea7a2e6a58c277e
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
      training.kubeflow.org/job-name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-master-0
    namespace: polyaxon
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e
      uid: abbab422-36af-4113-837f-89c4ae642b01
    resourceVersion: '50203866'
    uid: 33f7894e-de89-4267-b250-47d5d682f30f
  spec:
    containers:
    - command:
      - torchrun
      - train.py
      - --compile
      env:
      - name: POLYAXON_RUN_INSTANCE
        value: acme.vision.runs.f837e6811c1f46ce9ea7a2e6a58c277e
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-master-0
      - name: PET_MASTER_ADDR
        value: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-master-0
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
      image: registry.example.com/cv/convnext:torch2.1
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-09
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
        claimName: imagenet
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T09:10:06Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T09:10:04Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T09:10:11Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T09:10:11Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T09:10:04Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://7df55cebb418d7b0dd8b8b2bb77e9fad7edcc3036424c1306a93b15859f00432
      image: registry.example.com/cv/convnext:torch2.1
      imageID: registry.example.com/cv/convnext@sha256:1c719c5e079b9b38a05ba9049f4dc35a99fd51d4d8a2922736f3d76faec4d602
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-10T09:10:11Z'
    hostIP: 10.20.0.19
    phase: Running
    podIP: 10.42.9.226
    qosClass: Guaranteed
    startTime: '2026-11-10T09:10:04Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-10T09:10:03Z'
    labels:
      app.kubernetes.io/instance: f837e6811c1f46ce9ea7a2e6a58c277e
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
      training.kubeflow.org/job-name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-worker-0
    namespace: polyaxon
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e
      uid: abbab422-36af-4113-837f-89c4ae642b01
    resourceVersion: '50204989'
    uid: 9b1579a9-18af-4332-8106-4cc3e308e1b8
  spec:
    containers:
    - command:
      - torchrun
      - train.py
      - --compile
      env:
      - name: POLYAXON_RUN_INSTANCE
        value: acme.vision.runs.f837e6811c1f46ce9ea7a2e6a58c277e
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-master-0
      - name: PET_MASTER_ADDR
        value: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-master-0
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
      image: registry.example.com/cv/convnext:torch2.1
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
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
      - err=1;for i in $(seq 100); do if nslookup plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-master-0; then err=0 && break;
        fi;echo waiting for master; sleep 2; done; exit $err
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
    nodeName: gpu-node-11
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
        claimName: imagenet
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T09:10:06Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T09:10:15Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T09:10:16Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T09:10:16Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T09:10:04Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://28402b3a06afed8d4eeae650de7b633ed71cf2d906cf0b1051c2f7b86271581c
      image: registry.example.com/cv/convnext:torch2.1
      imageID: registry.example.com/cv/convnext@sha256:1c719c5e079b9b38a05ba9049f4dc35a99fd51d4d8a2922736f3d76faec4d602
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-10T09:10:16Z'
    hostIP: 10.20.0.21
    initContainerStatuses:
    - containerID: containerd://c261c53e9351f7aa53a4a09659d66f7e94df33eb9393987bf8198e42d7c65891
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://c261c53e9351f7aa53a4a09659d66f7e94df33eb9393987bf8198e42d7c65891
          exitCode: 0
          finishedAt: '2026-11-10T09:10:15Z'
          reason: Completed
          startedAt: '2026-11-10T09:10:13Z'
    phase: Running
    podIP: 10.42.11.173
    qosClass: Burstable
    startTime: '2026-11-10T09:10:04Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T09:10:03Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e
    namespace: polyaxon
    uid: abbab422-36af-4113-837f-89c4ae642b01
  kind: Event
  lastTimestamp: '2026-11-10T09:10:03Z'
  message: 'Created pod: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-master-0'
  metadata:
    creationTimestamp: '2026-11-10T09:10:03Z'
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e.18e6a3fbb87fb1d2
    namespace: polyaxon
    resourceVersion: '50202816'
    uid: 69cd0991-5e36-401d-a931-0fcd8ebdff8d
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T09:10:03Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e
    namespace: polyaxon
    uid: abbab422-36af-4113-837f-89c4ae642b01
  kind: Event
  lastTimestamp: '2026-11-10T09:10:03Z'
  message: 'Created pod: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-worker-0'
  metadata:
    creationTimestamp: '2026-11-10T09:10:03Z'
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e.18e6a3fbc363104c
    namespace: polyaxon
    resourceVersion: '50202927'
    uid: ebf553fe-37c5-43fb-b9d5-2f10ae0a55bd
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T09:10:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-master-0
    namespace: polyaxon
    uid: 33f7894e-de89-4267-b250-47d5d682f30f
  kind: Event
  lastTimestamp: '2026-11-10T09:10:04Z'
  message: Successfully assigned polyaxon/plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-master-0 to gpu-node-09
  metadata:
    creationTimestamp: '2026-11-10T09:10:04Z'
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-master-0.18e6a3fc05d299cc
    namespace: polyaxon
    resourceVersion: '50202947'
    uid: 981ae136-f961-4064-a2ea-36454a009013
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T09:10:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-worker-0
    namespace: polyaxon
    uid: 9b1579a9-18af-4332-8106-4cc3e308e1b8
  kind: Event
  lastTimestamp: '2026-11-10T09:10:04Z'
  message: Successfully assigned polyaxon/plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-worker-0 to gpu-node-11
  metadata:
    creationTimestamp: '2026-11-10T09:10:04Z'
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-worker-0.18e6a3fc079f1954
    namespace: polyaxon
    resourceVersion: '50203932'
    uid: d471a53e-f522-413d-956c-6bccb9c47adf
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T09:10:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-master-0
    namespace: polyaxon
    uid: 33f7894e-de89-4267-b250-47d5d682f30f
  kind: Event
  lastTimestamp: '2026-11-10T09:10:11Z'
  message: Container image "registry.example.com/cv/convnext:torch2.1" already present on machine
  metadata:
    creationTimestamp: '2026-11-10T09:10:11Z'
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-master-0.18e6a3fd979ee613
    namespace: polyaxon
    resourceVersion: '50203213'
    uid: 9b31d10c-ff39-4c78-80bd-9efae234fe65
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T09:10:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-master-0
    namespace: polyaxon
    uid: 33f7894e-de89-4267-b250-47d5d682f30f
  kind: Event
  lastTimestamp: '2026-11-10T09:10:11Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-11-10T09:10:11Z'
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-master-0.18e6a3fd953817a5
    namespace: polyaxon
    resourceVersion: '50203547'
    uid: 6a7a95fc-4943-423f-aeca-dea8aec20903
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T09:10:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-master-0
    namespace: polyaxon
    uid: 33f7894e-de89-4267-b250-47d5d682f30f
  kind: Event
  lastTimestamp: '2026-11-10T09:10:11Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-11-10T09:10:11Z'
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-master-0.18e6a3fd974535d0
    namespace: polyaxon
    resourceVersion: '50203565'
    uid: 2b8c5f9b-20a2-4f69-83da-0f06bd5a9f62
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T09:10:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-worker-0
    namespace: polyaxon
    uid: 9b1579a9-18af-4332-8106-4cc3e308e1b8
  kind: Event
  lastTimestamp: '2026-11-10T09:10:16Z'
  message: Container image "registry.example.com/cv/convnext:torch2.1" already present on machine
  metadata:
    creationTimestamp: '2026-11-10T09:10:16Z'
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-worker-0.18e6a3fed696d9c4
    namespace: polyaxon
    resourceVersion: '50204106'
    uid: b9a777f1-7b6a-44e4-96f0-fbfa589d3d48
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T09:10:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-worker-0
    namespace: polyaxon
    uid: 9b1579a9-18af-4332-8106-4cc3e308e1b8
  kind: Event
  lastTimestamp: '2026-11-10T09:10:16Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-11-10T09:10:16Z'
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-worker-0.18e6a3fed6567fd4
    namespace: polyaxon
    resourceVersion: '50204454'
    uid: c8b5a451-4d18-40c6-8afa-8a881f3d23f0
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T09:10:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-worker-0
    namespace: polyaxon
    uid: 9b1579a9-18af-4332-8106-4cc3e308e1b8
  kind: Event
  lastTimestamp: '2026-11-10T09:10:16Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-11-10T09:10:16Z'
    name: plx-operation-f837e6811c1f46ce9ea7a2e6a58c277e-worker-0.18e6a3fec2dc6339
    namespace: polyaxon
    resourceVersion: '50204597'
    uid: 3af05b85-be28-45ba-a8ed-86b148efc5c2
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
kind: List
metadata:
  resourceVersion: ''
