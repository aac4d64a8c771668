apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-11-12T04:02:51Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: team-queue
    name: bert-sweep-7
    namespace: batch-low
    resourceVersion: '65348093'
    uid: 369c158f-90f5-421f-914d-a73643b1123b
  spec:
    nprocPerNode: '2'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - torchrun
              - run_mlm.py
              image: registry.example.com/nlp/bert:2.5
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
            terminationGracePeriodSeconds: 120
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - name: data
              persistentVolumeClaim:
                claimName: wiki
      Worker:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - torchrun
              - run_mlm.py
              image: registry.example.com/nlp/bert:2.5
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
            terminationGracePeriodSeconds: 120
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - name: data
              persistentVolumeClaim:
                claimName: wiki
    runPolicy:
      suspend: true
  status:
    conditions:
    - lastTransitionTime: '2026-11-12T04:02:51Z'
      lastUpdateTime: '2026-11-12T04:02:51Z'
      message: PyTorchJob bert-sweep-7 is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-12T04:42:49Z'
      lastUpdateTime: '2026-11-12T04:42:49Z'
      message: PyTorchJob bert-sweep-7 is suspended.
      reason: PyTorchJobSuspended
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-11-12T04:42:49Z'
      lastUpdateTime: '2026-11-12T04:42:49Z'
      message: PyTorchJob bert-sweep-7 is suspended.
      reason: PyTorchJobSuspended
      status: 'True'
      type: Suspended
    replicaStatuses:
      Master: {}
      Worker: {}
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    creationTimestamp: '2026-11-12T04:02:51Z'
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 369c158f-90f5-421f-914d-a73643b1123b
    name: pytorchjob-bert-sweep-7-48df1
    namespace: batch-low
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: bert-sweep-7
      uid: 369c158f-90f5-421f-914d-a73643b1123b
    resourceVersion: '65348718'
    uid: 55cd5a30-0979-452c-ac72-8afc4e4f86ac
  spec:
    active: true
    podSets:
    - count: 1
      name: master
      template:
        spec:
          containers:
          - command:
            - torchrun
            - run_mlm.py
            image: registry.example.com/nlp/bert:2.5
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
          terminationGracePeriodSeconds: 120
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
          - name: data
            persistentVolumeClaim:
              claimName: wiki
    - count: 1
      name: worker
      template:
        spec:
          containers:
          - command:
            - torchrun
            - run_mlm.py
            image: registry.example.com/nlp/bert:2.5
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
          terminationGracePeriodSeconds: 120
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
          - name: data
            persistentVolumeClaim:
              claimName: wiki
    priority: 100
    queueName: team-queue
  status:
    conditions:
    - lastTransitionTime: '2026-11-12T04:42:50Z'
      message: 'couldn''t assign flavors to pod set master: insufficient unused quota for nvidia.com/gpu in flavor default,
        2 more needed'
      reason: Pending
      status: 'False'
      type: QuotaReserved
    - lastTransitionTime: '2026-11-12T04:42:49Z'
      message: 'Preempted to accommodate a workload (UID: 074e9300-3517-4609-9195-3618d69b3e51, JobUID: 5e439319-94b1-4ef5-87b1-ae1f4521dd16)
        due to prioritization in the ClusterQueue'
      reason: Preempted
      status: 'True'
      type: Evicted
    - lastTransitionTime: '2026-11-12T04:42:50Z'
      message: The workload has no reservation
      reason: NoReservation
      status: 'False'
      type: Admitted
    - lastTransitionTime: '2026-11-12T04:42:49Z'
      message: 'Preempted to accommodate a workload (UID: 074e9300-3517-4609-9195-3618d69b3e51, JobUID: 5e439319-94b1-4ef5-87b1-ae1f4521dd16)
        due to prioritization in the ClusterQueue'
      reason: InClusterQueue
      status: 'True'
      type: Preempted
    - lastTransitionTime: '2026-11-12T04:42:50Z'
      message: 'Preempted to accommodate a workload (UID: 074e9300-3517-4609-9195-3618d69b3e51, JobUID: 5e439319-94b1-4ef5-87b1-ae1f4521dd16)
        due to prioritization in the ClusterQueue'
      reason: Preempted
      status: 'True'
      type: Requeued
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-12T04:02:55Z'
    deletionGracePeriodSeconds: 120
    deletionTimestamp: '2026-11-12T04:44:49Z'
    labels:
      training.kubeflow.org/job-name: bert-sweep-7
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: bert-sweep-7-master-0
    namespace: batch-low
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: bert-sweep-7
      uid: 369c158f-90f5-421f-914d-a73643b1123b
    resourceVersion: '65351941'
    uid: 30bf9028-3f18-45f2-aa82-d50ba115550d
  spec:
    containers:
    - command:
      - torchrun
      - run_mlm.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: bert-sweep-7-master-0
      - name: PET_MASTER_ADDR
        value: bert-sweep-7-master-0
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
      image: registry.example.com/nlp/bert:2.5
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
    nodeName: gpu-node-06
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    terminationGracePeriodSeconds: 120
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
        claimName: wiki
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-12T04:02:58Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-12T04:02:56Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-12T04:03:03Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-12T04:03:03Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-12T04:02:56Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1a841abcba0d02d44af45aaccd1b0431622705312a13e103129831dae55e8a35
      image: registry.example.com/nlp/bert:2.5
      imageID: registry.example.com/nlp/bert@sha256:183b9665f4c090f464ca8aa82165698b9b5d3c92daabe36351a0b6b5b5d8ff67
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-12T04:03:03Z'
    hostIP: 10.20.0.16
    phase: Running
    podIP: 10.42.6.134
    qosClass: Guaranteed
    startTime: '2026-11-12T04:02:56Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-12T04:02:55Z'
    deletionGracePeriodSeconds: 120
    deletionTimestamp: '2026-11-12T04:44:49Z'
    labels:
      training.kubeflow.org/job-name: bert-sweep-7
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: bert-sweep-7-worker-0
    namespace: batch-low
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: bert-sweep-7
      uid: 369c158f-90f5-421f-914d-a73643b1123b
    resourceVersion: '65352860'
    uid: 467dd6fb-4a6a-4d4d-88fe-1000b79bd844
  spec:
    containers:
    - command:
      - torchrun
      - run_mlm.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: bert-sweep-7-master-0
      - name: PET_MASTER_ADDR
        value: bert-sweep-7-master-0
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
      image: registry.example.com/nlp/bert:2.5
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
      - err=1;for i in $(seq 100); do if nslookup bert-sweep-7-master-0; then err=0 && break; fi;echo waiting for master;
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
    nodeName: gpu-node-07
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    terminationGracePeriodSeconds: 120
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
        claimName: wiki
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-12T04:02:58Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-12T04:03:07Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-12T04:03:08Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-12T04:03:08Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-12T04:02:56Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://208738222616def77f4e5ced92bbfbdbcf8600aa2969ad73ab3fc51fd8ddf630
      image: registry.example.com/nlp/bert:2.5
      imageID: registry.example.com/nlp/bert@sha256:183b9665f4c090f464ca8aa82165698b9b5d3c92daabe36351a0b6b5b5d8ff67
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-12T04:03:08Z'
    hostIP: 10.20.0.17
    initContainerStatuses:
    - containerID: containerd://33c341bcded203d67f91e1bc86adfc6e31a3adc75e2acb9a0defc378be2699e3
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://33c341bcded203d67f91e1bc86adfc6e31a3adc75e2acb9a0defc378be2699e3
          exitCode: 0
          finishedAt: '2026-11-12T04:03:07Z'
          reason: Completed
          startedAt: '2026-11-12T04:03:05Z'
    phase: Running
    podIP: 10.42.7.204
    qosClass: Burstable
    startTime: '2026-11-12T04:02:56Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T04:02:54Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: bert-sweep-7
    namespace: batch-low
    uid: 369c158f-90f5-421f-914d-a73643b1123b
  kind: Event
  lastTimestamp: '2026-11-12T04:02:54Z'
  message: Admitted by clusterQueue gpu-cq
  metadata:
    creationTimestamp: '2026-11-12T04:02:54Z'
    name: bert-sweep-7.18e730621bae728d
    namespace: batch-low
    resourceVersion: '65349019'
    uid: 4d9d72d4-8a00-4283-8da4-9e13b2675e37
  reason: Started
  reportingComponent: kueue-job-controller
  source:
    component: kueue-job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T04:02:55Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: bert-sweep-7
    namespace: batch-low
    uid: 369c158f-90f5-421f-914d-a73643b1123b
  kind: Event
  lastTimestamp: '2026-11-12T04:02:55Z'
  message: 'Created pod: bert-sweep-7-master-0'
  metadata:
    creationTimestamp: '2026-11-12T04:02:55Z'
    name: bert-sweep-7.18e730624a9aa40a
    namespace: batch-low
    resourceVersion: '65348305'
    uid: 5f6fdf19-0a60-43c1-99c9-5d3282c777ca
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T04:02:55Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: bert-sweep-7
    namespace: batch-low
    uid: 369c158f-90f5-421f-914d-a73643b1123b
  kind: Event
  lastTimestamp: '2026-11-12T04:02:55Z'
  message: 'Created pod: bert-sweep-7-worker-0'
  metadata:
    creationTimestamp: '2026-11-12T04:02:55Z'
    name: bert-sweep-7.18e730624c1d7184
    namespace: batch-low
    resourceVersion: '65348339'
    uid: 345c54da-13e8-4dc5-be32-44f4baf0b951
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T04:02:56Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-sweep-7-master-0
    namespace: batch-low
    uid: 30bf9028-3f18-45f2-aa82-d50ba115550d
  kind: Event
  lastTimestamp: '2026-11-12T04:02:56Z'
  message: Successfully assigned batch-low/bert-sweep-7-master-0 to gpu-node-06
  metadata:
    creationTimestamp: '2026-11-12T04:02:56Z'
    name: bert-sweep-7-master-0.18e730628004afe0
    namespace: batch-low
    resourceVersion: '65350967'
    uid: 3c608a14-7825-4ca5-a043-0deba0ea47c5
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T04:02:56Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-sweep-7-worker-0
    namespace: batch-low
    uid: 467dd6fb-4a6a-4d4d-88fe-1000b79bd844
  kind: Event
  lastTimestamp: '2026-11-12T04:02:56Z'
  message: Successfully assigned batch-low/bert-sweep-7-worker-0 to gpu-node-07
  metadata:
    creationTimestamp: '2026-11-12T04:02:56Z'
    name: bert-sweep-7-worker-0.18e7306293262f87
    namespace: batch-low
    resourceVersion: '65352141'
    uid: 9cd5101e-3b87-4585-8dfc-7e51f2920a78
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T04:03:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-sweep-7-master-0
    namespace: batch-low
    uid: 30bf9028-3f18-45f2-aa82-d50ba115550d
  kind: Event
  lastTimestamp: '2026-11-12T04:03:03Z'
  message: Container image "registry.example.com/nlp/bert:2.5" already present on machine
  metadata:
    creationTimestamp: '2026-11-12T04:03:03Z'
    name: bert-sweep-7-master-0.18e7306436d831ad
    namespace: batch-low
    resourceVersion: '65351250'
    uid: 8b7c097c-94f5-4ffa-b95f-46bb8f9a284d
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T04:03:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-sweep-7-master-0
    namespace: batch-low
    uid: 30bf9028-3f18-45f2-aa82-d50ba115550d
  kind: Event
  lastTimestamp: '2026-11-12T04:03:03Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-11-12T04:03:03Z'
    name: bert-sweep-7-master-0.18e730643826acee
    namespace: batch-low
    resourceVersion: '65351584'
    uid: 8800ef35-5fe9-430e-bb5a-5cda132dc719
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T04:03:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-sweep-7-master-0
    namespace: batch-low
    uid: 30bf9028-3f18-45f2-aa82-d50ba115550d
  kind: Event
  lastTimestamp: '2026-11-12T04:03:03Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-11-12T04:03:03Z'
    name: bert-sweep-7-master-0.18e730642914bb2d
    namespace: batch-low
    resourceVersion: '65351861'
    uid: 2c32baef-a78f-4546-b6e4-2870b7e097ee
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T04:03:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-sweep-7-worker-0
    namespace: batch-low
    uid: 467dd6fb-4a6a-4d4d-88fe-1000b79bd844
  kind: Event
  lastTimestamp: '2026-11-12T04:03:08Z'
  message: Container image "registry.example.com/nlp/bert:2.5" already present on machine
  metadata:
    creationTimestamp: '2026-11-12T04:03:08Z'
    name: bert-sweep-7-worker-0.18e7306545d4e334
    namespace: batch-low
    resourceVersion: '65352340'
    uid: 16593453-6cae-40d1-ae83-70c5121cd59f
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T04:03:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-sweep-7-worker-0
    namespace: batch-low
    uid: 467dd6fb-4a6a-4d4d-88fe-1000b79bd844
  kind: Event
  lastTimestamp: '2026-11-12T04:03:08Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-11-12T04:03:08Z'
    name: bert-sweep-7-worker-0.18e73065513cce2b
    namespace: batch-low
    resourceVersion: '65352655'
    uid: 31036a7c-8bc7-492b-beac-612e56942448
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T04:03:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-sweep-7-worker-0
    namespace: batch-low
    uid: 467dd6fb-4a6a-4d4d-88fe-1000b79bd844
  kind: Event
  lastTimestamp: '2026-11-12T04:03:08Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-11-12T04:03:08Z'
    name: bert-sweep-7-worker-0.18e730655c418a46
    namespace: batch-low
    resourceVersion: '65352842'
    uid: 1f6510e5-6f21-4b5a-81fa-8ed90f68dd9d
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T04:42:49Z'
  involvedObject:
    apiVersion: kueue.x-k8s.io/v1beta2
    kind: Workload
    name: pytorchjob-bert-sweep-7-48df1
    namespace: batch-low
    uid: 55cd5a30-0979-452c-ac72-8afc4e4f86ac
  kind: Event
  lastTimestamp: '2026-11-12T04:42:49Z'
  message: 'Preempted to accommodate a workload (UID: 074e9300-3517-4609-9195-3618d69b3e51, JobUID: 5e439319-94b1-4ef5-87b1-ae1f4521dd16)
    due to prioritization in the ClusterQueue'
  metadata:
    creationTimestamp: '2026-11-12T04:42:49Z'
    name: pytorchjob-bert-sweep-7-48df1.18e7328fb4662c5d
    namespace: batch-low
    resourceVersion: '65349333'
    uid: ba8925d3-f051-425e-b8bd-eef4524d2f01
  reason: Preempted
  reportingComponent: kueue-admission
  source:
    component: kueue-admission
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T04:42:49Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: bert-sweep-7
    namespace: batch-low
    uid: 369c158f-90f5-421f-914d-a73643b1123b
  kind: Event
  lastTimestamp: '2026-11-12T04:42:49Z'
  message: 'Preempted to accommodate a workload (UID: 074e9300-3517-4609-9195-3618d69b3e51, JobUID: 5e439319-94b1-4ef5-87b1-ae1f4521dd16)
    due to prioritization in the ClusterQueue'
  metadata:
    creationTimestamp: '2026-11-12T04:42:49Z'
    name: bert-sweep-7.18e7328fa356e96c
    namespace: batch-low
    resourceVersion: '65349526'
    uid: 3295efab-b20f-41df-b859-b5f4e931a919
  reason: Stopped
  reportingComponent: kueue-job-controller
  source:
    component: kueue-job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T04:42:49Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-sweep-7-master-0
    namespace: batch-low
    uid: 30bf9028-3f18-45f2-aa82-d50ba115550d
  kind: Event
  lastTimestamp: '2026-11-12T04:42:49Z'
  message: Stopping container pytorch
  metadata:
    creationTimestamp: '2026-11-12T04:42:49Z'
    name: bert-sweep-7-master-0.18e7328fb66c0926
    namespace: batch-low
    resourceVersion: '65349900'
    uid: 156a17ce-12ab-42c3-b514-72e9613ec256
  reason: Killing
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T04:42:49Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: bert-sweep-7
    namespace: batch-low
    uid: 369c158f-90f5-421f-914d-a73643b1123b
  kind: Event
  lastTimestamp: '2026-11-12T04:42:49Z'
  message: 'Deleted pod: bert-sweep-7-master-0'
  metadata:
    creationTimestamp: '2026-11-12T04:42:49Z'
    name: bert-sweep-7.18e7328fb6c2787b
    namespace: batch-low
    resourceVersion: '65349966'
    uid: 886ca8d3-b3ae-41d1-9f73-2896d72550ea
  reason: SuccessfulDeletePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T04:42:49Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-sweep-7-worker-0
    namespace: batch-low
    uid: 467dd6fb-4a6a-4d4d-88fe-1000b79bd844
  kind: Event
  lastTimestamp: '2026-11-12T04:42:49Z'
  message: Stopping container pytorch
  metadata:
    creationTimestamp: '2026-11-12T04:42:49Z'
    name: bert-sweep-7-worker-0.18e7328fb2fd250d
    namespace: batch-low
    resourceVersion: '65350351'
    uid: 85050925-16d4-4474-a8bb-f30db392fb0a
  reason: Killing
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-12T04:42:49Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: bert-sweep-7
    namespace: batch-low
    uid: 369c158f-90f5-421f-914d-a73643b1123b
  kind: Event
  lastTimestamp: '2026-11-12T04:42:49Z'
  message: 'Deleted pod: bert-sweep-7-worker-0'
  metadata:
    creationTimestamp: '2026-11-12T04:42:49Z'
    name: bert-sweep-7.18e7328faebc89cf
    namespace: batch-low
    resourceVersion: '65350621'
    uid: f262fad5-9f34-478a-b964-6535d2d91db8
  reason: SuccessfulDeletePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''
