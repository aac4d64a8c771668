apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-10-25T13:02:17Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: team-queue
    name: clip-tune
    namespace: team-a
    resourceVersion: '45464770'
    uid: e26a85be-ea39-4907-99c9-efc706d2dfe6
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
              - train.py
              image: registry.example.com/vision/clip:2.2
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
      Worker:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - torchrun
              - train.py
              image: registry.example.com/vision/clip:2.2
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
    runPolicy:
      suspend: false
  status:
    conditions:
    - lastTransitionTime: '2026-10-25T13:02:17Z'
      lastUpdateTime: '2026-10-25T13:02:17Z'
      message: PyTorchJob clip-tune is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-25T13:19:07Z'
      lastUpdateTime: '2026-10-25T13:19:07Z'
      message: PyTorchJob clip-tune is resumed.
      reason: PyTorchJobResumed
      status: 'False'
      type: Suspended
    - lastTransitionTime: '2026-10-25T13:19:17Z'
      lastUpdateTime: '2026-10-25T13:19:17Z'
      message: PyTorchJob clip-tune is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
    startTime: '2026-10-25T13:19:07Z'
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    creationTimestamp: '2026-10-25T13:02:17Z'
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: e26a85be-ea39-4907-99c9-efc706d2dfe6
    name: pytorchjob-clip-tune-0713b
    namespace: team-a
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: clip-tune
      uid: e26a85be-ea39-4907-99c9-efc706d2dfe6
    resourceVersion: '45465412'
    uid: fdd10e1d-9a2a-4e48-9678-55277567335c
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
            - train.py
            image: registry.example.com/vision/clip:2.2
            name: pytorch
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '2'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
    - count: 1
      name: worker
      template:
        spec:
          containers:
          - command:
            - torchrun
            - train.py
            image: registry.example.com/vision/clip:2.2
            name: pytorch
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '2'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
    priority: 100
    queueName: team-queue
  status:
    admission:
      clusterQueue: gpu-cq
      podSetAssignments:
      - count: 1
        flavors:
          cpu: default
          memory: default
          nvidia.com/gpu: default
        name: master
      - count: 1
        flavors:
          cpu: default
          memory: default
          nvidia.com/gpu: default
        name: worker
    conditions:
    - lastTransitionTime: '2026-10-25T13:19:07Z'
      message: Quota reserved in ClusterQueue gpu-cq
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2026-10-25T13:19:07Z'
      message: The workload is admitted
      reason: Admitted
      status: 'True'
      type: Admitted
    - lastTransitionTime: '2026-10-25T13:19:07Z'
      message: 'Previously: Exceeded the PodsReady timeout team-a/pytorchjob-clip-tune-0713b'
      reason: QuotaReserved
      status: 'False'
      type: Evicted
    - lastTransitionTime: '2026-10-25T13:14:03Z'
      message: The workload backoff was finished
      reason: BackoffFinished
      status: 'True'
      type: Requeued
    - lastTransitionTime: '2026-10-25T13:19:23Z'
      message: All pods reached readiness and the workload is running
      reason: Started
      status: 'True'
      type: PodsReady
    requeueState:
      count: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-25T13:19:08Z'
    labels:
      training.kubeflow.org/job-name: clip-tune
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: clip-tune-master-0
    namespace: team-a
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: clip-tune
      uid: e26a85be-ea39-4907-99c9-efc706d2dfe6
    resourceVersion: '45468338'
    uid: d90bffc9-5e79-48db-a939-f15aedd281bb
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
        value: clip-tune-master-0
      - name: PET_MASTER_ADDR
        value: clip-tune-master-0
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
      image: registry.example.com/vision/clip:2.2
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-09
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
      lastTransitionTime: '2026-10-25T13:19:11Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T13:19:09Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T13:19:16Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T13:19:16Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T13:19:09Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://83c203ca683ab0756abce314d865b94e806b9ae1d24c1b9f64fc7711716a056e
      image: registry.example.com/vision/clip:2.2
      imageID: registry.example.com/vision/clip@sha256:8c9d1bd058beea118309966e96a67056c683d9de9d9248870dbff1e354c7bc67
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-25T13:19:16Z'
    hostIP: 10.20.0.19
    phase: Running
    podIP: 10.42.9.20
    qosClass: Guaranteed
    startTime: '2026-10-25T13:19:09Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-25T13:19:08Z'
    labels:
      training.kubeflow.org/job-name: clip-tune
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: clip-tune-worker-0
    namespace: team-a
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: clip-tune
      uid: e26a85be-ea39-4907-99c9-efc706d2dfe6
    resourceVersion: '45469226'
    uid: 3818c143-418f-4e1d-94f1-34b014da1c7b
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
        value: clip-tune-master-0
      - name: PET_MASTER_ADDR
        value: clip-tune-master-0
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
      image: registry.example.com/vision/clip:2.2
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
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
      - err=1;for i in $(seq 100); do if nslookup clip-tune-master-0; then err=0 && break; fi;echo waiting for master; sleep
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T13:19:11Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T13:19:20Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T13:19:21Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T13:19:21Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T13:19:09Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://8d8ae0ac15e496a85dab799b17eaa6aae7168eacdac2f3106cb3205379f9261d
      image: registry.example.com/vision/clip:2.2
      imageID: registry.example.com/vision/clip@sha256:8c9d1bd058beea118309966e96a67056c683d9de9d9248870dbff1e354c7bc67
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-25T13:19:21Z'
    hostIP: 10.20.0.23
    initContainerStatuses:
    - containerID: containerd://4c9ed553fdcb6bb613210d582bc8af213bf38eeb1348a95961be8cc08b3de205
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://4c9ed553fdcb6bb613210d582bc8af213bf38eeb1348a95961be8cc08b3de205
          exitCode: 0
          finishedAt: '2026-10-25T13:19:20Z'
          reason: Completed
          startedAt: '2026-10-25T13:19:18Z'
    phase: Running
    podIP: 10.42.13.37
    qosClass: Burstable
    startTime: '2026-10-25T13:19:09Z'
- apiVersion: v1
  count: 5
  firstTimestamp: '2026-10-25T13:02:18Z'
  involvedObject:
    apiVersion: kueue.x-k8s.io/v1beta2
    kind: Workload
    name: pytorchjob-clip-tune-0713b
    namespace: team-a
    uid: fdd10e1d-9a2a-4e48-9678-55277567335c
  kind: Event
  lastTimestamp: '2026-10-25T13:02:57Z'
  message: 'couldn''t assign flavors to pod set worker: flavor spot doesn''t match node affinity, insufficient unused quota
    for cpu in flavor on-demand, 1 more needed. Pending the preemption of 1 workload(s)'
  metadata:
    creationTimestamp: '2026-10-25T13:02:18Z'
    name: pytorchjob-clip-tune-0713b.18e1c75f2f71bc0f
    namespace: team-a
    resourceVersion: '45465947'
    uid: 981d9da3-979e-420a-8fa7-56f3ce55c1a9
  reason: Pending
  reportingComponent: kueue-admission
  source:
    component: kueue-admission
  type: Normal
- apiVersion: v1
  count: 9
  firstTimestamp: '2026-10-25T13:03:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: clip-tune-worker-0
    namespace: team-a
    uid: 4320ef5a-a8a3-43ea-bade-576a37465540
  kind: Event
  lastTimestamp: '2026-10-25T13:12:47Z'
  message: '0/14 nodes are available: 14 Insufficient nvidia.com/gpu. preemption: 0/14 nodes are available: 14 No preemption
    victims found for incoming pod.'
  metadata:
    creationTimestamp: '2026-10-25T13:03:03Z'
    name: clip-tune-worker-0.18e1c769aebc4989
    namespace: team-a
    resourceVersion: '45466849'
    uid: 01057c5c-8e38-48a9-b857-58a488b20aa0
  reason: FailedScheduling
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T13:13:02Z'
  involvedObject:
    apiVersion: kueue.x-k8s.io/v1beta2
    kind: Workload
    name: pytorchjob-clip-tune-0713b
    namespace: team-a
    uid: fdd10e1d-9a2a-4e48-9678-55277567335c
  kind: Event
  lastTimestamp: '2026-10-25T13:13:02Z'
  message: Exceeded the PodsReady timeout team-a/pytorchjob-clip-tune-0713b
  metadata:
    creationTimestamp: '2026-10-25T13:13:02Z'
    name: pytorchjob-clip-tune-0713b.18e1c7f525e08dc8
    namespace: team-a
    resourceVersion: '45466258'
    uid: 3f5f7659-8732-4f8f-92b3-76eea0121644
  reason: EvictedDueToPodsReadyTimeout
  reportingComponent: kueue-workload-controller
  source:
    component: kueue-workload-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T13:13:02Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: clip-tune
    namespace: team-a
    uid: e26a85be-ea39-4907-99c9-efc706d2dfe6
  kind: Event
  lastTimestamp: '2026-10-25T13:13:02Z'
  message: Exceeded the PodsReady timeout team-a/pytorchjob-clip-tune-0713b
  metadata:
    creationTimestamp: '2026-10-25T13:13:02Z'
    name: clip-tune.18e1c7f50ee33335
    namespace: team-a
    resourceVersion: '45466430'
    uid: 92b0dcb4-5040-4c04-97ad-30f8131978eb
  reason: Stopped
  reportingComponent: kueue-job-controller
  source:
    component: kueue-job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T13:13:03Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: clip-tune
    namespace: team-a
    uid: e26a85be-ea39-4907-99c9-efc706d2dfe6
  kind: Event
  lastTimestamp: '2026-10-25T13:13:03Z'
  message: 'Deleted pod: clip-tune-master-0'
  metadata:
    creationTimestamp: '2026-10-25T13:13:03Z'
    name: clip-tune.18e1c7f5664aa04d
    namespace: team-a
    resourceVersion: '45467210'
    uid: 03e8009a-3465-4d81-8f5f-df77200ad7c5
  reason: SuccessfulDeletePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T13:13:03Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: clip-tune
    namespace: team-a
    uid: e26a85be-ea39-4907-99c9-efc706d2dfe6
  kind: Event
  lastTimestamp: '2026-10-25T13:13:03Z'
  message: 'Deleted pod: clip-tune-worker-0'
  metadata:
    creationTimestamp: '2026-10-25T13:13:03Z'
    name: clip-tune.18e1c7f5577ee61e
    namespace: team-a
    resourceVersion: '45467219'
    uid: 6ff9da54-65f2-49fa-a9e7-d8c211787315
  reason: SuccessfulDeletePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T13:19:07Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: clip-tune
    namespace: team-a
    uid: e26a85be-ea39-4907-99c9-efc706d2dfe6
  kind: Event
  lastTimestamp: '2026-10-25T13:19:07Z'
  message: Admitted by clusterQueue gpu-cq
  metadata:
    creationTimestamp: '2026-10-25T13:19:07Z'
    name: clip-tune.18e1c84a1c916e29
    namespace: team-a
    resourceVersion: '45465745'
    uid: f5d111b7-8164-460f-904a-d05be32e267b
  reason: Started
  reportingComponent: kueue-job-controller
  source:
    component: kueue-job-controller
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-10-25T13:03:02Z'
  involvedObject:
    apiVersion: kueue.x-k8s.io/v1beta2
    kind: Workload
    name: pytorchjob-clip-tune-0713b
    namespace: team-a
    uid: fdd10e1d-9a2a-4e48-9678-55277567335c
  kind: Event
  lastTimestamp: '2026-10-25T13:19:07Z'
  message: Admitted by ClusterQueue gpu-cq, wait time since reservation was 0s
  metadata:
    creationTimestamp: '2026-10-25T13:03:02Z'
    name: pytorchjob-clip-tune-0713b.18e1c7696b649237
    namespace: team-a
    resourceVersion: '45466625'
    uid: 4902439d-1de0-4e0f-a660-717db243a572
  reason: Admitted
  reportingComponent: kueue-admission
  source:
    component: kueue-admission
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T13:19:08Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: clip-tune
    namespace: team-a
    uid: e26a85be-ea39-4907-99c9-efc706d2dfe6
  kind: Event
  lastTimestamp: '2026-10-25T13:19:08Z'
  message: 'Created pod: clip-tune-master-0'
  metadata:
    creationTimestamp: '2026-10-25T13:19:08Z'
    name: clip-tune.18e1c84a464bd864
    namespace: team-a
    resourceVersion: '45464822'
    uid: 2a4918ef-2c72-4356-abb4-c9d3674077e7
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T13:19:08Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: clip-tune
    namespace: team-a
    uid: e26a85be-ea39-4907-99c9-efc706d2dfe6
  kind: Event
  lastTimestamp: '2026-10-25T13:19:08Z'
  message: 'Created pod: clip-tune-worker-0'
  metadata:
    creationTimestamp: '2026-10-25T13:19:08Z'
    name: clip-tune.18e1c84a54f8406c
    namespace: team-a
    resourceVersion: '45465025'
    uid: 75ee44f0-3f26-4688-8c73-bdeb8a47e812
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T13:19:09Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: clip-tune-master-0
    namespace: team-a
    uid: d90bffc9-5e79-48db-a939-f15aedd281bb
  kind: Event
  lastTimestamp: '2026-10-25T13:19:09Z'
  message: Successfully assigned team-a/clip-tune-master-0 to gpu-node-09
  metadata:
    creationTimestamp: '2026-10-25T13:19:09Z'
    name: clip-tune-master-0.18e1c84a906e58f8
    namespace: team-a
    resourceVersion: '45467276'
    uid: 5cfa86de-3b73-4fc0-ab2e-56aa42cd91cf
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T13:19:09Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: clip-tune-worker-0
    namespace: team-a
    uid: 3818c143-418f-4e1d-94f1-34b014da1c7b
  kind: Event
  lastTimestamp: '2026-10-25T13:19:09Z'
  message: Successfully assigned team-a/clip-tune-worker-0 to gpu-node-13
  metadata:
    creationTimestamp: '2026-10-25T13:19:09Z'
    name: clip-tune-worker-0.18e1c84a91d8caae
    namespace: team-a
    resourceVersion: '45468646'
    uid: e8297034-45f9-4d9e-9760-e5c6fb28ce43
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T13:19:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: clip-tune-master-0
    namespace: team-a
    uid: d90bffc9-5e79-48db-a939-f15aedd281bb
  kind: Event
  lastTimestamp: '2026-10-25T13:19:16Z'
  message: Container image "registry.example.com/vision/clip:2.2" already present on machine
  metadata:
    creationTimestamp: '2026-10-25T13:19:16Z'
    name: clip-tune-master-0.18e1c84c24ea7642
    namespace: team-a
    resourceVersion: '45467350'
    uid: 7dbd7dfd-f420-4595-937e-fd75ff1de747
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T13:19:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: clip-tune-master-0
    namespace: team-a
    uid: d90bffc9-5e79-48db-a939-f15aedd281bb
  kind: Event
  lastTimestamp: '2026-10-25T13:19:16Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-10-25T13:19:16Z'
    name: clip-tune-master-0.18e1c84c42371f09
    namespace: team-a
    resourceVersion: '45467697'
    uid: d906a5dd-8376-4beb-b925-644150764259
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T13:19:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: clip-tune-master-0
    namespace: team-a
    uid: d90bffc9-5e79-48db-a939-f15aedd281bb
  kind: Event
  lastTimestamp: '2026-10-25T13:19:16Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-10-25T13:19:16Z'
    name: clip-tune-master-0.18e1c84c3206ae1d
    namespace: team-a
    resourceVersion: '45468004'
    uid: f57ae23c-dd46-4de2-8ebb-d560a8a18503
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T13:19:21Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: clip-tune-worker-0
    namespace: team-a
    uid: 3818c143-418f-4e1d-94f1-34b014da1c7b
  kind: Event
  lastTimestamp: '2026-10-25T13:19:21Z'
  message: Container image "registry.example.com/vision/clip:2.2" already present on machine
  metadata:
    creationTimestamp: '2026-10-25T13:19:21Z'
    name: clip-tune-worker-0.18e1c84d4ea60811
    namespace: team-a
    resourceVersion: '45468833'
    uid: 4622f804-ee0d-4324-a308-085c8506f57e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T13:19:21Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: clip-tune-worker-0
    namespace: team-a
    uid: 3818c143-418f-4e1d-94f1-34b014da1c7b
  kind: Event
  lastTimestamp: '2026-10-25T13:19:21Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-10-25T13:19:21Z'
    name: clip-tune-worker-0.18e1c84d4f013686
    namespace: team-a
    resourceVersion: '45468892'
    uid: 0baead94-9420-441b-ae22-6be0c18c448e
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T13:19:21Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: clip-tune-worker-0
    namespace: team-a
    uid: 3818c143-418f-4e1d-94f1-34b014da1c7b
  kind: Event
  lastTimestamp: '2026-10-25T13:19:21Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-10-25T13:19:21Z'
    name: clip-tune-worker-0.18e1c84d655df6f4
    namespace: team-a
    resourceVersion: '45468957'
    uid: d45b4a3d-f9a0-4879-983d-3223b83aa1dd
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
kind: List
metadata:
  resourceVersion: ''
