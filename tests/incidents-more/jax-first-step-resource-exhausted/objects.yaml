apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: JAXJob
  metadata:
    creationTimestamp: '2026-10-21T03:28:49Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: team-queue
    name: mipnerf-360
    namespace: nerf
    resourceVersion: '19376989'
    uid: 888a464d-5f61-494f-9c80-c16a9c97d5c6
  spec:
    jaxReplicaSpecs:
      Worker:
        replicas: 2
        template:
          spec:
            containers:
            - command:
              - python
              - -m
              - train
              - --gin_configs=configs/360.gin
              image: registry.example.com/nerf/multinerf:jax0.4
              name: jax
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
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
                claimName: scenes
    runPolicy:
      suspend: false
  status:
    completionTime: '2026-10-21T03:34:25Z'
    conditions:
    - lastTransitionTime: '2026-10-21T03:28:49Z'
      lastUpdateTime: '2026-10-21T03:28:49Z'
      message: JAXJob mipnerf-360 is created.
      reason: JAXJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-21T03:34:25Z'
      lastUpdateTime: '2026-10-21T03:34:25Z'
      message: JAXJob mipnerf-360 is running.
      reason: JAXJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-10-21T03:34:25Z'
      lastUpdateTime: '2026-10-21T03:34:25Z'
      message: JAXJob mipnerf-360 is failed because 1 Worker replica(s) failed.
      reason: JAXJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Worker:
        failed: 2
    startTime: '2026-10-21T03:32:09Z'
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    creationTimestamp: '2026-10-21T03:28:49Z'
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 888a464d-5f61-494f-9c80-c16a9c97d5c6
    name: jaxjob-mipnerf-360-0d1ae
    namespace: nerf
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: JAXJob
      name: mipnerf-360
      uid: 888a464d-5f61-494f-9c80-c16a9c97d5c6
    resourceVersion: '19377812'
    uid: a013495e-441d-46f0-b457-ec644214eade
  spec:
    active: true
    podSets:
    - count: 2
      name: worker
      template:
        spec:
          containers:
          - command:
            - python
            - -m
            - train
            - --gin_configs=configs/360.gin
            image: registry.example.com/nerf/multinerf:jax0.4
            name: jax
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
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
              claimName: scenes
    priority: 100
    queueName: team-queue
  status:
    admission:
      clusterQueue: gpu-cq
      podSetAssignments:
      - count: 2
        flavors:
          cpu: default
          memory: default
          nvidia.com/gpu: default
        name: worker
    conditions:
    - lastTransitionTime: '2026-10-21T03:32:09Z'
      message: Quota reserved in ClusterQueue gpu-cq
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2026-10-21T03:32:09Z'
      message: The workload is admitted
      reason: Admitted
      status: 'True'
      type: Admitted
    - lastTransitionTime: '2026-10-21T03:34:25Z'
      message: JAXJob mipnerf-360 is failed because 1 Worker replica(s) failed.
      reason: Failed
      status: 'True'
      type: Finished
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-21T03:32:10Z'
    labels:
      training.kubeflow.org/job-name: mipnerf-360
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: jaxjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: mipnerf-360-worker-0
    namespace: nerf
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: JAXJob
      name: mipnerf-360
      uid: 888a464d-5f61-494f-9c80-c16a9c97d5c6
    resourceVersion: '19379152'
    uid: 6721aa4c-8e45-4b13-bcb9-46a61da080a8
  spec:
    containers:
    - command:
      - python
      - -m
      - train
      - --gin_configs=configs/360.gin
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: COORDINATOR_PORT
        value: '6666'
      - name: COORDINATOR_ADDRESS
        value: mipnerf-360-worker-0
      - name: NUM_PROCESSES
        value: '2'
      - name: PROCESS_ID
        value: '0'
      image: registry.example.com/nerf/multinerf:jax0.4
      imagePullPolicy: IfNotPresent
      name: jax
      ports:
      - containerPort: 6666
        name: jaxjob-port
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
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-22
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
        claimName: scenes
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-21T03:34:24Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-21T03:32:11Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-21T03:34:23Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-21T03:34:23Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-21T03:32:11Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://16769016adac9d4b29f6394d60098d0e18d657bb8c3159c2d58bc3ea2984cc67
      image: registry.example.com/nerf/multinerf:jax0.4
      imageID: registry.example.com/nerf/multinerf@sha256:bbb71c1db0504eb51b0c9f20010ee365996b49ffdb8dc4a24b78e4fd089692b5
      lastState: {}
      name: jax
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://16769016adac9d4b29f6394d60098d0e18d657bb8c3159c2d58bc3ea2984cc67
          exitCode: 1
          finishedAt: '2026-10-21T03:34:23Z'
          reason: Error
          startedAt: '2026-10-21T03:32:18Z'
    hostIP: 10.20.0.32
    phase: Failed
    podIP: 10.42.22.109
    qosClass: Guaranteed
    startTime: '2026-10-21T03:32:11Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-21T03:32:10Z'
    labels:
      training.kubeflow.org/job-name: mipnerf-360
      training.kubeflow.org/operator-name: jaxjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: mipnerf-360-worker-1
    namespace: nerf
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: JAXJob
      name: mipnerf-360
      uid: 888a464d-5f61-494f-9c80-c16a9c97d5c6
    resourceVersion: '19380446'
    uid: 3d437b8a-0364-44ce-b175-3afd8a0bcf5f
  spec:
    containers:
    - command:
      - python
      - -m
      - train
      - --gin_configs=configs/360.gin
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: COORDINATOR_PORT
        value: '6666'
      - name: COORDINATOR_ADDRESS
        value: mipnerf-360-worker-0
      - name: NUM_PROCESSES
        value: '2'
      - name: PROCESS_ID
        value: '1'
      image: registry.example.com/nerf/multinerf:jax0.4
      imagePullPolicy: IfNotPresent
      name: jax
      ports:
      - containerPort: 6666
        name: jaxjob-port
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
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-25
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
        claimName: scenes
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-21T03:34:25Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-21T03:32:11Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-21T03:34:24Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-21T03:34:24Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-21T03:32:11Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0633947ef354fc98dab69e908be2b858adc608a801967b241c64dbe9c5f71903
      image: registry.example.com/nerf/multinerf:jax0.4
      imageID: registry.example.com/nerf/multinerf@sha256:bbb71c1db0504eb51b0c9f20010ee365996b49ffdb8dc4a24b78e4fd089692b5
      lastState: {}
      name: jax
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://0633947ef354fc98dab69e908be2b858adc608a801967b241c64dbe9c5f71903
          exitCode: 1
          finishedAt: '2026-10-21T03:34:24Z'
          reason: Error
          startedAt: '2026-10-21T03:32:19Z'
    hostIP: 10.20.0.35
    phase: Failed
    podIP: 10.42.25.141
    qosClass: Guaranteed
    startTime: '2026-10-21T03:32:11Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-21T03:32:09Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: JAXJob
    name: mipnerf-360
    namespace: nerf
    uid: 888a464d-5f61-494f-9c80-c16a9c97d5c6
  kind: Event
  lastTimestamp: '2026-10-21T03:32:09Z'
  message: Admitted by clusterQueue gpu-cq
  metadata:
    creationTimestamp: '2026-10-21T03:32:09Z'
    name: mipnerf-360.18e06df001a30370
    namespace: nerf
    resourceVersion: '19377841'
    uid: 7abca22d-7bc4-4d18-b78e-8257bb2aa8e1
  reason: Started
  reportingComponent: kueue-job-controller
  source:
    component: kueue-job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-21T03:32:10Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: JAXJob
    name: mipnerf-360
    namespace: nerf
    uid: 888a464d-5f61-494f-9c80-c16a9c97d5c6
  kind: Event
  lastTimestamp: '2026-10-21T03:32:10Z'
  message: 'Created pod: mipnerf-360-worker-0'
  metadata:
    creationTimestamp: '2026-10-21T03:32:10Z'
    name: mipnerf-360.18e06df03eb09fad
    namespace: nerf
    resourceVersion: '19377177'
    uid: c263076b-c937-4c2e-b478-cb5e4756d152
  reason: SuccessfulCreatePod
  reportingComponent: jaxjob-controller
  source:
    component: jaxjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-21T03:32:10Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: JAXJob
    name: mipnerf-360
    namespace: nerf
    uid: 888a464d-5f61-494f-9c80-c16a9c97d5c6
  kind: Event
  lastTimestamp: '2026-10-21T03:32:10Z'
  message: 'Created pod: mipnerf-360-worker-1'
  metadata:
    creationTimestamp: '2026-10-21T03:32:10Z'
    name: mipnerf-360.18e06df047e26aae
    namespace: nerf
    resourceVersion: '19377550'
    uid: 1789b9d1-2808-4a3c-ac4b-16f0a66c09d5
  reason: SuccessfulCreatePod
  reportingComponent: jaxjob-controller
  source:
    component: jaxjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-21T03:32:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mipnerf-360-worker-0
    namespace: nerf
    uid: 6721aa4c-8e45-4b13-bcb9-46a61da080a8
  kind: Event
  lastTimestamp: '2026-10-21T03:32:11Z'
  message: Successfully assigned nerf/mipnerf-360-worker-0 to gpu-node-22
  metadata:
    creationTimestamp: '2026-10-21T03:32:11Z'
    name: mipnerf-360-worker-0.18e06df07f1d63ea
    namespace: nerf
    resourceVersion: '19378532'
    uid: 225d5c12-f6a2-4d30-b355-a244ae1682ef
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-21T03:32:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mipnerf-360-worker-1
    namespace: nerf
    uid: 3d437b8a-0364-44ce-b175-3afd8a0bcf5f
  kind: Event
  lastTimestamp: '2026-10-21T03:32:11Z'
  message: Successfully assigned nerf/mipnerf-360-worker-1 to gpu-node-25
  metadata:
    creationTimestamp: '2026-10-21T03:32:11Z'
    name: mipnerf-360-worker-1.18e06df06c99c178
    namespace: nerf
    resourceVersion: '19379275'
    uid: 5857e06c-4dbd-42f7-8c17-f21526cc277b
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-21T03:32:18Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mipnerf-360-worker-0
    namespace: nerf
    uid: 6721aa4c-8e45-4b13-bcb9-46a61da080a8
  kind: Event
  lastTimestamp: '2026-10-21T03:32:18Z'
  message: Container image "registry.example.com/nerf/multinerf:jax0.4" already present on machine
  metadata:
    creationTimestamp: '2026-10-21T03:32:18Z'
    name: mipnerf-360-worker-0.18e06df20fce69b0
    namespace: nerf
    resourceVersion: '19378787'
    uid: 430f8dd5-05ca-4367-81d9-64cb2e37578f
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-21T03:32:18Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mipnerf-360-worker-0
    namespace: nerf
    uid: 6721aa4c-8e45-4b13-bcb9-46a61da080a8
  kind: Event
  lastTimestamp: '2026-10-21T03:32:18Z'
  message: 'Created container: jax'
  metadata:
    creationTimestamp: '2026-10-21T03:32:18Z'
    name: mipnerf-360-worker-0.18e06df22158afad
    namespace: nerf
    resourceVersion: '19379016'
    uid: c53333ed-170c-4d31-9909-9913babb3de1
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-21T03:32:18Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mipnerf-360-worker-0
    namespace: nerf
    uid: 6721aa4c-8e45-4b13-bcb9-46a61da080a8
  kind: Event
  lastTimestamp: '2026-10-21T03:32:18Z'
  message: Started container jax
  metadata:
    creationTimestamp: '2026-10-21T03:32:18Z'
    name: mipnerf-360-worker-0.18e06df217f4d28a
    namespace: nerf
    resourceVersion: '19379084'
    uid: 363ad6b2-5227-47da-8401-c206b229c844
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-21T03:32:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mipnerf-360-worker-1
    namespace: nerf
    uid: 3d437b8a-0364-44ce-b175-3afd8a0bcf5f
  kind: Event
  lastTimestamp: '2026-10-21T03:32:19Z'
  message: Container image "registry.example.com/nerf/multinerf:jax0.4" already present on machine
  metadata:
    creationTimestamp: '2026-10-21T03:32:19Z'
    name: mipnerf-360-worker-1.18e06df245a55b52
    namespace: nerf
    resourceVersion: '19379539'
    uid: fcf08a0b-fb9f-4c15-b3bb-a3196dc02760
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-21T03:32:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mipnerf-360-worker-1
    namespace: nerf
    uid: 3d437b8a-0364-44ce-b175-3afd8a0bcf5f
  kind: Event
  lastTimestamp: '2026-10-21T03:32:19Z'
  message: 'Created container: jax'
  metadata:
    creationTimestamp: '2026-10-21T03:32:19Z'
    name: mipnerf-360-worker-1.18e06df24c5b0221
    namespace: nerf
    resourceVersion: '19379934'
    uid: 4fadf5fa-c125-4102-97ce-95c6c3ff3f67
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-21T03:32:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mipnerf-360-worker-1
    namespace: nerf
    uid: 3d437b8a-0364-44ce-b175-3afd8a0bcf5f
  kind: Event
  lastTimestamp: '2026-10-21T03:32:19Z'
  message: Started container jax
  metadata:
    creationTimestamp: '2026-10-21T03:32:19Z'
    name: mipnerf-360-worker-1.18e06df24b8250ae
    namespace: nerf
    resourceVersion: '19380170'
    uid: aa37a1b1-225e-44f7-bb7a-f6c58d41c7d2
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-21T03:34:25Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: JAXJob
    name: mipnerf-360
    namespace: nerf
    uid: 888a464d-5f61-494f-9c80-c16a9c97d5c6
  kind: Event
  lastTimestamp: '2026-10-21T03:34:25Z'
  message: JAXJob mipnerf-360 is failed because 1 Worker replica(s) failed.
  metadata:
    creationTimestamp: '2026-10-21T03:34:25Z'
    name: mipnerf-360.18e06e0fb7675ac7
    namespace: nerf
    resourceVersion: '19378162'
    uid: e5726421-dc4b-46cf-b1c7-9ac0cbcbf1af
  reason: JAXJobFailed
  reportingComponent: jaxjob-controller
  source:
    component: jaxjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''
