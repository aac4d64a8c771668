apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-11-12T03:44:53Z'
    generation: 1
    name: wsol-r50
    namespace: vision
    resourceVersion: '29023461'
    uid: 58d4566a-2e00-42de-af4c-d233e5d7a471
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
              image: registry.example.com/cv/wsol:2.5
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
              image: registry.example.com/cv/wsol:2.5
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
    completionTime: '2026-11-12T04:10:06Z'
    conditions:
    - lastTransitionTime: '2026-11-12T03:44:53Z'
      lastUpdateTime: '2026-11-12T03:44:53Z'
      message: PyTorchJob wsol-r50 is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-12T04:10:06Z'
      lastUpdateTime: '2026-11-12T04:10:06Z'
      message: PyTorchJob wsol-r50 is running.
      reason: PyTorchJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-11-12T04:10:06Z'
      lastUpdateTime: '2026-11-12T04:10:06Z'
      message: PyTorchJob wsol-r50 is failed because 1 Master replica(s) failed.
      reason: PyTorchJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Master:
        failed: 1
      Worker:
        failed: 1
    startTime: '2026-11-12T03:44:53Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-12T03:44:54Z'
    labels:
      training.kubeflow.org/job-name: wsol-r50
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: wsol-r50-master-0
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: wsol-r50
      uid: 58d4566a-2e00-42de-af4c-d233e5d7a471
    resourceVersion: '29025333'
    uid: 5a72d80a-7185-477a-9425-c46600bb7a91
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
        value: wsol-r50-master-0
      - name: PET_MASTER_ADDR
        value: wsol-r50-master-0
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
      image: registry.example.com/cv/wsol:2.5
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
    nodeName: gpu-node-19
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
      lastTransitionTime: '2026-11-12T04:10:05Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-12T03:44:55Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-12T04:10:04Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-12T04:10:04Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-12T03:44:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://46116803322b761272e8b66e2b8f166cc0093b4b335f209d242f38963060c751
      image: registry.example.com/cv/wsol:2.5
      imageID: registry.example.com/cv/wsol@sha256:fb90287f5c70b93cbede9a2d4f10962dd268d7864ae3656dd1d253d0ecdbe10f
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://46116803322b761272e8b66e2b8f166cc0093b4b335f209d242f38963060c751
          exitCode: 1
          finishedAt: '2026-11-12T04:10:04Z'
          reason: Error
          startedAt: '2026-11-12T03:45:02Z'
    hostIP: 10.20.0.29
    phase: Failed
    podIP: 10.42.19.228
    qosClass: Guaranteed
    startTime: '2026-11-12T03:44:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-12T03:44:54Z'
    labels:
      training.kubeflow.org/job-name: wsol-r50
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: wsol-r50-worker-0
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: wsol-r50
      uid: 58d4566a-2e00-42de-af4c-d233e5d7a471
    resourceVersion: '29025719'
    uid: 14b4a33a-b253-460b-b685-b6122a825a83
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
        value: wsol-r50-master-0
      - name: PET_MASTER_ADDR
        value: wsol-r50-master-0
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
      image: registry.example.com/cv/wsol:2.5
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
      - err=1;for i in $(seq 100); do if nslookup wsol-r50-master-0; then err=0 && break; fi;echo waiting for master; sleep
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
    nodeName: gpu-node-20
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
      lastTransitionTime: '2026-11-12T04:20:06Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-12T03:45:06Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-12T04:20:05Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-12T04:20:05Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-12T03:44:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0f0e565dee88429f75359e5d1c6eaf63ef6460a77bc65d28381456b0ed484438
      image: registry.example.com/cv/wsol:2.5
      imageID: registry.example.com/cv/wsol@sha256:fb90287f5c70b93cbede9a2d4f10962dd268d7864ae3656dd1d253d0ecdbe10f
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://0f0e565dee88429f75359e5d1c6eaf63ef6460a77bc65d28381456b0ed484438
          exitCode: 1
          finishedAt: '2026-11-12T04:20:05Z'
          reason: Error
          startedAt: '2026-11-12T03:45:07Z'
    hostIP: 10.20.0.30
    initContainerStatuses:
    - containerID: containerd://6c85e71a2600c3cc324835e56c8faad2a70f31f1e37b8f87a08e59f45ad15cde
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://6c85e71a2600c3cc324835e56c8faad2a70f31f1e37b8f87a08e59f45ad15cde
          exitCode: 0
          finishedAt: '2026-11-12T03:45:06Z'
          reason: Completed
          startedAt: '2026-11-12T03:45:04Z'
    phase: Failed
    podIP: 10.42.20.187
    qosClass: Burstable
    startTime: '2026-11-12T03:44:55Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T03:44:54Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: wsol-r50
    namespace: vision
    uid: 58d4566a-2e00-42de-af4c-d233e5d7a471
  kind: Event
  lastTimestamp: '2026-11-12T03:44:54Z'
  message: 'Created pod: wsol-r50-master-0'
  metadata:
    creationTimestamp: '2026-11-12T03:44:54Z'
    name: wsol-r50.18e72f669c8361bc
    namespace: vision
    resourceVersion: '29023836'
    uid: 0268b18f-f80d-41ad-b0a7-1f52d19f5c6b
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T03:44:54Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: wsol-r50
    namespace: vision
    uid: 58d4566a-2e00-42de-af4c-d233e5d7a471
  kind: Event
  lastTimestamp: '2026-11-12T03:44:54Z'
  message: 'Created pod: wsol-r50-worker-0'
  metadata:
    creationTimestamp: '2026-11-12T03:44:54Z'
    name: wsol-r50.18e72f66a927d4bc
    namespace: vision
    resourceVersion: '29024017'
    uid: bf7e72db-c7b1-4e44-a1be-a610d9061917
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T03:44:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wsol-r50-master-0
    namespace: vision
    uid: 5a72d80a-7185-477a-9425-c46600bb7a91
  kind: Event
  lastTimestamp: '2026-11-12T03:44:55Z'
  message: Successfully assigned vision/wsol-r50-master-0 to gpu-node-19
  metadata:
    creationTimestamp: '2026-11-12T03:44:55Z'
    name: wsol-r50-master-0.18e72f66deffa990
    namespace: vision
    resourceVersion: '29024295'
    uid: d6298ef8-e067-4102-a364-1597d58c467a
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T03:44:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wsol-r50-worker-0
    namespace: vision
    uid: 14b4a33a-b253-460b-b685-b6122a825a83
  kind: Event
  lastTimestamp: '2026-11-12T03:44:55Z'
  message: Successfully assigned vision/wsol-r50-worker-0 to gpu-node-20
  metadata:
    creationTimestamp: '2026-11-12T03:44:55Z'
    name: wsol-r50-worker-0.18e72f66de8eb777
    namespace: vision
    resourceVersion: '29025341'
    uid: ffe8ddd8-ded0-461f-942f-c7ed33238c27
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T03:45:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wsol-r50-master-0
    namespace: vision
    uid: 5a72d80a-7185-477a-9425-c46600bb7a91
  kind: Event
  lastTimestamp: '2026-11-12T03:45:02Z'
  message: Container image "registry.example.com/cv/wsol:2.5" already present on machine
  metadata:
    creationTimestamp: '2026-11-12T03:45:02Z'
    name: wsol-r50-master-0.18e72f6876058a20
    namespace: vision
    resourceVersion: '29024665'
    uid: 6fe224b5-fabd-4274-8584-74ebfd39469d
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T03:45:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wsol-r50-master-0
    namespace: vision
    uid: 5a72d80a-7185-477a-9425-c46600bb7a91
  kind: Event
  lastTimestamp: '2026-11-12T03:45:02Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-11-12T03:45:02Z'
    name: wsol-r50-master-0.18e72f686c2b0556
    namespace: vision
    resourceVersion: '29024956'
    uid: fb22bab7-41ec-4598-88cc-92e27640907f
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T03:45:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wsol-r50-master-0
    namespace: vision
    uid: 5a72d80a-7185-477a-9425-c46600bb7a91
  kind: Event
  lastTimestamp: '2026-11-12T03:45:02Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-11-12T03:45:02Z'
    name: wsol-r50-master-0.18e72f6873ad750d
    namespace: vision
    resourceVersion: '29024982'
    uid: 46e6d18d-cce9-4fbf-96d1-b42cae04fdba
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T03:45:07Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wsol-r50-worker-0
    namespace: vision
    uid: 14b4a33a-b253-460b-b685-b6122a825a83
  kind: Event
  lastTimestamp: '2026-11-12T03:45:07Z'
  message: Container image "registry.example.com/cv/wsol:2.5" already present on machine
  metadata:
    creationTimestamp: '2026-11-12T03:45:07Z'
    name: wsol-r50-worker-0.18e72f69a6978868
    namespace: vision
    resourceVersion: '29025566'
    uid: 3753fe9b-14e2-4db5-a11e-22d9efd82206
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T03:45:07Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wsol-r50-worker-0
    namespace: vision
    uid: 14b4a33a-b253-460b-b685-b6122a825a83
  kind: Event
  lastTimestamp: '2026-11-12T03:45:07Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-11-12T03:45:07Z'
    name: wsol-r50-worker-0.18e72f69a615da1f
    namespace: vision
    resourceVersion: '29025613'
    uid: 4a5a596a-abed-4d20-a7ba-26622503ad12
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T03:45:07Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wsol-r50-worker-0
    namespace: vision
    uid: 14b4a33a-b253-460b-b685-b6122a825a83
  kind: Event
  lastTimestamp: '2026-11-12T03:45:07Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-11-12T03:45:07Z'
    name: wsol-r50-worker-0.18e72f699257ac93
    namespace: vision
    resourceVersion: '29025664'
    uid: 35748596-73e0-4420-8ead-c7451e408232
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T04:10:06Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: wsol-r50
    namespace: vision
    uid: 58d4566a-2e00-42de-af4c-d233e5d7a471
  kind: Event
  lastTimestamp: '2026-11-12T04:10:06Z'
  message: PyTorchJob wsol-r50 is failed because 1 Master replica(s) failed.
  metadata:
    creationTimestamp: '2026-11-12T04:10:06Z'
    name: wsol-r50.18e730c6c11cf890
    namespace: vision
    resourceVersion: '29024115'
    uid: 4f304494-6a17-41a6-b1d2-4ce79bc79911
  reason: PyTorchJobFailed
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''
