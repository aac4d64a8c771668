apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-11-20T16:04:52Z'
    generation: 1
    name: t5-lit
    namespace: nlp
    resourceVersion: '6556674'
    uid: 1d6c4c15-e911-4acb-9d9d-2bd1af858e3b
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
              - --trainer.num_nodes
              - '5'
              - --trainer.devices
              - '1'
              image: registry.example.com/nlp/lit:2.2
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 48Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
      Worker:
        replicas: 3
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - train.py
              - --trainer.num_nodes
              - '5'
              - --trainer.devices
              - '1'
              image: registry.example.com/nlp/lit:2.2
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 48Gi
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
    - lastTransitionTime: '2026-11-20T16:04:52Z'
      lastUpdateTime: '2026-11-20T16:04:52Z'
      message: PyTorchJob t5-lit is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-20T16:05:02Z'
      lastUpdateTime: '2026-11-20T16:05:02Z'
      message: PyTorchJob t5-lit is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 3
    startTime: '2026-11-20T16:04:52Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-20T16:04:53Z'
    labels:
      training.kubeflow.org/job-name: t5-lit
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: t5-lit-master-0
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: t5-lit
      uid: 1d6c4c15-e911-4acb-9d9d-2bd1af858e3b
    resourceVersion: '6559033'
    uid: db6ca22f-fa95-4c0f-9001-4a905e8d1f37
  spec:
    containers:
    - command:
      - python
      - train.py
      - --trainer.num_nodes
      - '5'
      - --trainer.devices
      - '1'
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: t5-lit-master-0
      - name: PET_MASTER_ADDR
        value: t5-lit-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '4'
      image: registry.example.com/nlp/lit:2.2
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 48Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 48Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-05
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
      lastTransitionTime: '2026-11-20T16:04:56Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-20T16:04:54Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-20T16:05:01Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-20T16:05:01Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-20T16:04:54Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2a7fe5d3308858c8f67922db63bd2511be7be8a35d3d191d9d4c2e13d74b08fc
      image: registry.example.com/nlp/lit:2.2
      imageID: registry.example.com/nlp/lit@sha256:26de05ddc4616ae35587a127791b5bd51fece51cf3acc2c5de3a8b6e1ac0db1a
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-20T16:05:01Z'
    hostIP: 10.20.0.15
    phase: Running
    podIP: 10.42.5.205
    qosClass: Guaranteed
    startTime: '2026-11-20T16:04:54Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-20T16:04:53Z'
    labels:
      training.kubeflow.org/job-name: t5-lit
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: t5-lit-worker-0
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: t5-lit
      uid: 1d6c4c15-e911-4acb-9d9d-2bd1af858e3b
    resourceVersion: '6560447'
    uid: c7b3f16e-7e7f-4486-ab54-4288e2ef9dbb
  spec:
    containers:
    - command:
      - python
      - train.py
      - --trainer.num_nodes
      - '5'
      - --trainer.devices
      - '1'
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: t5-lit-master-0
      - name: PET_MASTER_ADDR
        value: t5-lit-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '4'
      image: registry.example.com/nlp/lit:2.2
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 48Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 48Gi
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
      - err=1;for i in $(seq 100); do if nslookup t5-lit-master-0; then err=0 && break; fi;echo waiting for master; sleep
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
    nodeName: gpu-node-06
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
      lastTransitionTime: '2026-11-20T16:04:56Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-20T16:05:05Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-20T16:05:06Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-20T16:05:06Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-20T16:04:54Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0cb7f824a7aa04c4180ba7a7d6afa82624dec2bca36a77023874f39833afbb9f
      image: registry.example.com/nlp/lit:2.2
      imageID: registry.example.com/nlp/lit@sha256:26de05ddc4616ae35587a127791b5bd51fece51cf3acc2c5de3a8b6e1ac0db1a
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-20T16:05:06Z'
    hostIP: 10.20.0.16
    initContainerStatuses:
    - containerID: containerd://c0022e893ffd53695de25ccd780384e097b512c9ce74413be99038d63c5c3f17
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://c0022e893ffd53695de25ccd780384e097b512c9ce74413be99038d63c5c3f17
          exitCode: 0
          finishedAt: '2026-11-20T16:05:05Z'
          reason: Completed
          startedAt: '2026-11-20T16:05:03Z'
    phase: Running
    podIP: 10.42.6.90
    qosClass: Burstable
    startTime: '2026-11-20T16:04:54Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-20T16:04:53Z'
    labels:
      training.kubeflow.org/job-name: t5-lit
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: t5-lit-worker-1
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: t5-lit
      uid: 1d6c4c15-e911-4acb-9d9d-2bd1af858e3b
    resourceVersion: '6561551'
    uid: fab02453-0990-4a7a-a487-4347fdc38767
  spec:
    containers:
    - command:
      - python
      - train.py
      - --trainer.num_nodes
      - '5'
      - --trainer.devices
      - '1'
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: t5-lit-master-0
      - name: PET_MASTER_ADDR
        value: t5-lit-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '2'
      - name: PET_NODE_RANK
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '4'
      image: registry.example.com/nlp/lit:2.2
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 48Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 48Gi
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
      - err=1;for i in $(seq 100); do if nslookup t5-lit-master-0; then err=0 && break; fi;echo waiting for master; sleep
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
    nodeName: gpu-node-08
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
      lastTransitionTime: '2026-11-20T16:04:56Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-20T16:05:06Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-20T16:05:07Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-20T16:05:07Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-20T16:04:54Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://8b3c91c0345fe45cf631988d988d87892b1773aa0e359220958812f61618aadd
      image: registry.example.com/nlp/lit:2.2
      imageID: registry.example.com/nlp/lit@sha256:26de05ddc4616ae35587a127791b5bd51fece51cf3acc2c5de3a8b6e1ac0db1a
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-20T16:05:07Z'
    hostIP: 10.20.0.18
    initContainerStatuses:
    - containerID: containerd://4dc81d8b6be03705c59553f1b62441abadffea0b4ccb1c2c5d4f04688ca1fc10
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://4dc81d8b6be03705c59553f1b62441abadffea0b4ccb1c2c5d4f04688ca1fc10
          exitCode: 0
          finishedAt: '2026-11-20T16:05:06Z'
          reason: Completed
          startedAt: '2026-11-20T16:05:04Z'
    phase: Running
    podIP: 10.42.8.76
    qosClass: Burstable
    startTime: '2026-11-20T16:04:54Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-20T16:04:53Z'
    labels:
      training.kubeflow.org/job-name: t5-lit
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '2'
      training.kubeflow.org/replica-type: worker
    name: t5-lit-worker-2
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: t5-lit
      uid: 1d6c4c15-e911-4acb-9d9d-2bd1af858e3b
    resourceVersion: '6562496'
    uid: 9b4a73d9-b3c6-4b20-91d2-a1dadc6ec255
  spec:
    containers:
    - command:
      - python
      - train.py
      - --trainer.num_nodes
      - '5'
      - --trainer.devices
      - '1'
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: t5-lit-master-0
      - name: PET_MASTER_ADDR
        value: t5-lit-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '3'
      - name: PET_NODE_RANK
        value: '3'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '4'
      image: registry.example.com/nlp/lit:2.2
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 48Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 48Gi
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
      - err=1;for i in $(seq 100); do if nslookup t5-lit-master-0; then err=0 && break; fi;echo waiting for master; sleep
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
    nodeName: gpu-node-12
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
      lastTransitionTime: '2026-11-20T16:04:56Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-20T16:05:07Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-20T16:05:08Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-20T16:05:08Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-20T16:04:54Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://7358b30a6c423df910f0bae33b087f2fa3b22236006e401b1717e039654dffdb
      image: registry.example.com/nlp/lit:2.2
      imageID: registry.example.com/nlp/lit@sha256:26de05ddc4616ae35587a127791b5bd51fece51cf3acc2c5de3a8b6e1ac0db1a
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-20T16:05:08Z'
    hostIP: 10.20.0.22
    initContainerStatuses:
    - containerID: containerd://c5ea428814a58a2270201a53b3434cd90b238bc6df369ac029e27093708f20ef
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://c5ea428814a58a2270201a53b3434cd90b238bc6df369ac029e27093708f20ef
          exitCode: 0
          finishedAt: '2026-11-20T16:05:07Z'
          reason: Completed
          startedAt: '2026-11-20T16:05:05Z'
    phase: Running
    podIP: 10.42.12.123
    qosClass: Burstable
    startTime: '2026-11-20T16:04:54Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-20T16:04:53Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: t5-lit
    namespace: nlp
    uid: 1d6c4c15-e911-4acb-9d9d-2bd1af858e3b
  kind: Event
  lastTimestamp: '2026-11-20T16:04:53Z'
  message: 'Created pod: t5-lit-master-0'
  metadata:
    creationTimestamp: '2026-11-20T16:04:53Z'
    name: t5-lit.18e9cc6c9165b890
    namespace: nlp
    resourceVersion: '6556855'
    uid: 1a1103ae-c2cd-4360-8d55-8b307cb69079
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-20T16:04:53Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: t5-lit
    namespace: nlp
    uid: 1d6c4c15-e911-4acb-9d9d-2bd1af858e3b
  kind: Event
  lastTimestamp: '2026-11-20T16:04:53Z'
  message: 'Created pod: t5-lit-worker-0'
  metadata:
    creationTimestamp: '2026-11-20T16:04:53Z'
    name: t5-lit.18e9cc6c90c7a887
    namespace: nlp
    resourceVersion: '6557228'
    uid: a22a0e9e-7904-4f49-9599-95eea23d62cb
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-20T16:04:53Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: t5-lit
    namespace: nlp
    uid: 1d6c4c15-e911-4acb-9d9d-2bd1af858e3b
  kind: Event
  lastTimestamp: '2026-11-20T16:04:53Z'
  message: 'Created pod: t5-lit-worker-1'
  metadata:
    creationTimestamp: '2026-11-20T16:04:53Z'
    name: t5-lit.18e9cc6ca59ee767
    namespace: nlp
    resourceVersion: '6557363'
    uid: 34cd7676-4785-4daa-a886-0737027538ff
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-20T16:04:53Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: t5-lit
    namespace: nlp
    uid: 1d6c4c15-e911-4acb-9d9d-2bd1af858e3b
  kind: Event
  lastTimestamp: '2026-11-20T16:04:53Z'
  message: 'Created pod: t5-lit-worker-2'
  metadata:
    creationTimestamp: '2026-11-20T16:04:53Z'
    name: t5-lit.18e9cc6c90cef2b7
    namespace: nlp
    resourceVersion: '6557636'
    uid: 21688438-590d-441e-86d1-1e73df65e11d
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-20T16:04:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-lit-master-0
    namespace: nlp
    uid: db6ca22f-fa95-4c0f-9001-4a905e8d1f37
  kind: Event
  lastTimestamp: '2026-11-20T16:04:54Z'
  message: Successfully assigned nlp/t5-lit-master-0 to gpu-node-05
  metadata:
    creationTimestamp: '2026-11-20T16:04:54Z'
    name: t5-lit-master-0.18e9cc6cc4be1522
    namespace: nlp
    resourceVersion: '6557910'
    uid: f6008e3d-d63a-4707-af96-d240f7f8262f
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-20T16:04:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-lit-worker-0
    namespace: nlp
    uid: c7b3f16e-7e7f-4486-ab54-4288e2ef9dbb
  kind: Event
  lastTimestamp: '2026-11-20T16:04:54Z'
  message: Successfully assigned nlp/t5-lit-worker-0 to gpu-node-06
  metadata:
    creationTimestamp: '2026-11-20T16:04:54Z'
    name: t5-lit-worker-0.18e9cc6cd5fa173b
    namespace: nlp
    resourceVersion: '6559369'
    uid: 1a909bd1-380d-4bfa-8974-7d39d8ca65ce
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-20T16:04:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-lit-worker-1
    namespace: nlp
    uid: fab02453-0990-4a7a-a487-4347fdc38767
  kind: Event
  lastTimestamp: '2026-11-20T16:04:54Z'
  message: Successfully assigned nlp/t5-lit-worker-1 to gpu-node-08
  metadata:
    creationTimestamp: '2026-11-20T16:04:54Z'
    name: t5-lit-worker-1.18e9cc6cc4fe55b1
    namespace: nlp
    resourceVersion: '6560833'
    uid: 48bb6d46-a440-4b2b-93d3-e80bd6c0fc4a
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-20T16:04:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-lit-worker-2
    namespace: nlp
    uid: 9b4a73d9-b3c6-4b20-91d2-a1dadc6ec255
  kind: Event
  lastTimestamp: '2026-11-20T16:04:54Z'
  message: Successfully assigned nlp/t5-lit-worker-2 to gpu-node-12
  metadata:
    creationTimestamp: '2026-11-20T16:04:54Z'
    name: t5-lit-worker-2.18e9cc6cd934ef6f
    namespace: nlp
    resourceVersion: '6561675'
    uid: 29b344b5-26ab-4cb9-afa5-85a719f71a46
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-20T16:05:01Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-lit-master-0
    namespace: nlp
    uid: db6ca22f-fa95-4c0f-9001-4a905e8d1f37
  kind: Event
  lastTimestamp: '2026-11-20T16:05:01Z'
  message: Container image "registry.example.com/nlp/lit:2.2" already present on machine
  metadata:
    creationTimestamp: '2026-11-20T16:05:01Z'
    name: t5-lit-master-0.18e9cc6e7f2a603f
    namespace: nlp
    resourceVersion: '6558214'
    uid: 91073089-912d-4b79-a717-f1fa9fca4c91
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-20T16:05:01Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-lit-master-0
    namespace: nlp
    uid: db6ca22f-fa95-4c0f-9001-4a905e8d1f37
  kind: Event
  lastTimestamp: '2026-11-20T16:05:01Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-11-20T16:05:01Z'
    name: t5-lit-master-0.18e9cc6e84f36176
    namespace: nlp
    resourceVersion: '6558452'
    uid: 117e2ff8-9ab2-4b9e-953b-a6c2f7922ab6
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-20T16:05:01Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-lit-master-0
    namespace: nlp
    uid: db6ca22f-fa95-4c0f-9001-4a905e8d1f37
  kind: Event
  lastTimestamp: '2026-11-20T16:05:01Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-11-20T16:05:01Z'
    name: t5-lit-master-0.18e9cc6e812ef7df
    namespace: nlp
    resourceVersion: '6558652'
    uid: ebd8f706-8a4d-4f77-9d03-4d7237090534
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-20T16:05:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-lit-worker-0
    namespace: nlp
    uid: c7b3f16e-7e7f-4486-ab54-4288e2ef9dbb
  kind: Event
  lastTimestamp: '2026-11-20T16:05:06Z'
  message: Container image "registry.example.com/nlp/lit:2.2" already present on machine
  metadata:
    creationTimestamp: '2026-11-20T16:05:06Z'
    name: t5-lit-worker-0.18e9cc6fad8a7527
    namespace: nlp
    resourceVersion: '6559758'
    uid: b5f9685d-018a-4a3c-bb0b-433404613741
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-20T16:05:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-lit-worker-0
    namespace: nlp
    uid: c7b3f16e-7e7f-4486-ab54-4288e2ef9dbb
  kind: Event
  lastTimestamp: '2026-11-20T16:05:06Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-11-20T16:05:06Z'
    name: t5-lit-worker-0.18e9cc6fa88a3ab3
    namespace: nlp
    resourceVersion: '6559991'
    uid: cf9c12e0-aca1-495e-adb8-9ec2a0692e23
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-20T16:05:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-lit-worker-0
    namespace: nlp
    uid: c7b3f16e-7e7f-4486-ab54-4288e2ef9dbb
  kind: Event
  lastTimestamp: '2026-11-20T16:05:06Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-11-20T16:05:06Z'
    name: t5-lit-worker-0.18e9cc6fa71030bb
    namespace: nlp
    resourceVersion: '6560188'
    uid: 5655c971-8527-4882-bbff-3678210cc460
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-20T16:05:07Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-lit-worker-1
    namespace: nlp
    uid: fab02453-0990-4a7a-a487-4347fdc38767
  kind: Event
  lastTimestamp: '2026-11-20T16:05:07Z'
  message: Container image "registry.example.com/nlp/lit:2.2" already present on machine
  metadata:
    creationTimestamp: '2026-11-20T16:05:07Z'
    name: t5-lit-worker-1.18e9cc6fda927f99
    namespace: nlp
    resourceVersion: '6561006'
    uid: 7992e2b2-e59b-4601-a469-5b7b1dfe4afa
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-20T16:05:07Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-lit-worker-1
    namespace: nlp
    uid: fab02453-0990-4a7a-a487-4347fdc38767
  kind: Event
  lastTimestamp: '2026-11-20T16:05:07Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-11-20T16:05:07Z'
    name: t5-lit-worker-1.18e9cc6fd2a9453a
    namespace: nlp
    resourceVersion: '6561184'
    uid: 977290e9-5e85-473e-9497-4bd668a1bb95
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-20T16:05:07Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-lit-worker-1
    namespace: nlp
    uid: fab02453-0990-4a7a-a487-4347fdc38767
  kind: Event
  lastTimestamp: '2026-11-20T16:05:07Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-11-20T16:05:07Z'
    name: t5-lit-worker-1.18e9cc6fd694bd06
    namespace: nlp
    resourceVersion: '6561263'
    uid: 64e28916-92ec-48ea-8c9c-f27cf7953887
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-20T16:05:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-lit-worker-2
    namespace: nlp
    uid: 9b4a73d9-b3c6-4b20-91d2-a1dadc6ec255
  kind: Event
  lastTimestamp: '2026-11-20T16:05:08Z'
  message: Container image "registry.example.com/nlp/lit:2.2" already present on machine
  metadata:
    creationTimestamp: '2026-11-20T16:05:08Z'
    name: t5-lit-worker-2.18e9cc700b17a2cd
    namespace: nlp
    resourceVersion: '6561921'
    uid: 5461dca7-c73d-4580-9c47-b5f4dacb3064
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-20T16:05:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-lit-worker-2
    namespace: nlp
    uid: 9b4a73d9-b3c6-4b20-91d2-a1dadc6ec255
  kind: Event
  lastTimestamp: '2026-11-20T16:05:08Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-11-20T16:05:08Z'
    name: t5-lit-worker-2.18e9cc700e45e7d9
    namespace: nlp
    resourceVersion: '6562096'
    uid: 944c160c-97d9-414d-8479-61d1f4c138e8
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-20T16:05:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-lit-worker-2
    namespace: nlp
    uid: 9b4a73d9-b3c6-4b20-91d2-a1dadc6ec255
  kind: Event
  lastTimestamp: '2026-11-20T16:05:08Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-11-20T16:05:08Z'
    name: t5-lit-worker-2.18e9cc7019e18d63
    namespace: nlp
    resourceVersion: '6562460'
    uid: dd0026e6-e88a-4a91-92fe-5c2a4c54f850
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
kind: List
metadata:
  resourceVersion: ''
