apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-11-13T15:46:13Z'
    generation: 1
    name: her-fetch
    namespace: rl
    resourceVersion: '68948910'
    uid: 775569e0-4938-4c9a-9b27-2a1e9b78288e
  spec:
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        template:
          spec:
            containers:
            - command:
              - mpirun
              - --allow-run-as-root
              - -np
              - '10'
              - -bind-to
              - core
              - python
              - -m
              - baselines.her.experiment.train
              - --num_cpu
              - '1'
              image: registry.example.com/rl/baselines:0.1.5
              name: mpi
              resources:
                limits:
                  cpu: '1'
                  memory: 2Gi
      Worker:
        replicas: 2
        template:
          spec:
            containers:
            - image: registry.example.com/rl/baselines:0.1.5
              name: mpi
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
    slotsPerWorker: 5
  status:
    completionTime: '2026-11-13T15:46:42Z'
    conditions:
    - lastTransitionTime: '2026-11-13T15:46:13Z'
      lastUpdateTime: '2026-11-13T15:46:13Z'
      message: MPIJob her-fetch is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-13T15:46:42Z'
      lastUpdateTime: '2026-11-13T15:46:42Z'
      message: MPIJob her-fetch is running.
      reason: MPIJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-11-13T15:46:42Z'
      lastUpdateTime: '2026-11-13T15:46:42Z'
      message: MPIJob her-fetch is failed because 1 Launcher replica(s) failed.
      reason: MPIJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Launcher:
        failed: 1
      Worker:
        active: 2
    startTime: '2026-11-13T15:46:13Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-13T15:46:14Z'
    labels:
      training.kubeflow.org/job-name: her-fetch
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-type: launcher
    name: her-fetch-launcher
    namespace: rl
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: her-fetch
      uid: 775569e0-4938-4c9a-9b27-2a1e9b78288e
    resourceVersion: '68950991'
    uid: a53e2e54-830e-49d3-bcdf-8ebb9c13f88b
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '10'
      - -bind-to
      - core
      - python
      - -m
      - baselines.her.experiment.train
      - --num_cpu
      - '1'
      env:
      - name: OMPI_MCA_plm_rsh_agent
        value: /etc/mpi/kubexec.sh
      - name: OMPI_MCA_orte_default_hostfile
        value: /etc/mpi/hostfile
      - name: NVIDIA_VISIBLE_DEVICES
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/rl/baselines:0.1.5
      imagePullPolicy: IfNotPresent
      name: mpi
      resources:
        limits:
          cpu: '1'
          memory: 2Gi
        requests:
          cpu: '1'
          memory: 2Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /etc/mpi
        name: mpi-job-config
      - mountPath: /opt/kube
        name: mpi-job-kubectl
    dnsPolicy: ClusterFirst
    initContainers:
    - env:
      - name: TARGET_DIR
        value: /opt/kube
      - name: NAMESPACE
        value: rl
      image: kubeflow/kubectl-delivery:latest
      imagePullPolicy: IfNotPresent
      name: kubectl-delivery
      resources:
        limits:
          cpu: 100m
          memory: 512Mi
        requests:
          cpu: 100m
          memory: 512Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: cpu-node-09
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: her-fetch-launcher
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
    - configMap:
        name: her-fetch-config
      name: mpi-job-config
    - emptyDir: {}
      name: mpi-job-kubectl
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T15:46:41Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T15:46:35Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T15:46:40Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T15:46:40Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T15:46:15Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0892c9920f61d2f83b289e9d385db9994e537a7353a640ee313ee88b42b63fc5
      image: registry.example.com/rl/baselines:0.1.5
      imageID: registry.example.com/rl/baselines@sha256:1781c32ebaa93596285b7cf860f607df734d59efc321c2ffa6a00431adbeb807
      lastState: {}
      name: mpi
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://0892c9920f61d2f83b289e9d385db9994e537a7353a640ee313ee88b42b63fc5
          exitCode: 1
          finishedAt: '2026-11-13T15:46:40Z'
          reason: Error
          startedAt: '2026-11-13T15:46:36Z'
    hostIP: 10.20.0.19
    initContainerStatuses:
    - containerID: containerd://0bca7066d15fe9b40fd8ab7be8b12fa31b8a462207f3ba9531a837e1ebab88e5
      image: kubeflow/kubectl-delivery:latest
      imageID: kubeflow/kubectl-delivery@sha256:e930e5ba4919afc5612f5c3864dcdcca4a13a3b09d6adab5a4b23741e4ba46ec
      lastState: {}
      name: kubectl-delivery
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://0bca7066d15fe9b40fd8ab7be8b12fa31b8a462207f3ba9531a837e1ebab88e5
          exitCode: 0
          finishedAt: '2026-11-13T15:46:35Z'
          reason: Completed
          startedAt: '2026-11-13T15:46:33Z'
    phase: Failed
    podIP: 10.42.9.120
    qosClass: Guaranteed
    startTime: '2026-11-13T15:46:15Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-13T15:46:14Z'
    labels:
      training.kubeflow.org/job-name: her-fetch
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: her-fetch-worker-0
    namespace: rl
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: her-fetch
      uid: 775569e0-4938-4c9a-9b27-2a1e9b78288e
    resourceVersion: '68952131'
    uid: de771706-198d-455a-bdc1-174e708c8d19
  spec:
    containers:
    - command:
      - sleep
      - 365d
      image: registry.example.com/rl/baselines:0.1.5
      imagePullPolicy: IfNotPresent
      name: mpi
      resources:
        limits:
          cpu: '4'
          memory: 16Gi
        requests:
          cpu: '4'
          memory: 16Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-13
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
    - configMap:
        name: her-fetch-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T15:46:17Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T15:46:15Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T15:46:23Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T15:46:23Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T15:46:15Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://3ebc2992495675534bcbfa17ced7a1847ac360e0027e87a80c1e99c188e96b99
      image: registry.example.com/rl/baselines:0.1.5
      imageID: registry.example.com/rl/baselines@sha256:1781c32ebaa93596285b7cf860f607df734d59efc321c2ffa6a00431adbeb807
      lastState: {}
      name: mpi
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-13T15:46:23Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.121
    qosClass: Guaranteed
    startTime: '2026-11-13T15:46:15Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-13T15:46:14Z'
    labels:
      training.kubeflow.org/job-name: her-fetch
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: her-fetch-worker-1
    namespace: rl
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: her-fetch
      uid: 775569e0-4938-4c9a-9b27-2a1e9b78288e
    resourceVersion: '68953435'
    uid: a01830f3-7d97-40c7-a010-183226083f61
  spec:
    containers:
    - command:
      - sleep
      - 365d
      image: registry.example.com/rl/baselines:0.1.5
      imagePullPolicy: IfNotPresent
      name: mpi
      resources:
        limits:
          cpu: '4'
          memory: 16Gi
        requests:
          cpu: '4'
          memory: 16Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-17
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
    - configMap:
        name: her-fetch-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T15:46:17Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T15:46:15Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T15:46:24Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T15:46:24Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T15:46:15Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://377fd0664966014ccf3f5a0232c0c9a5d52aaae703351a090279b28221b61b58
      image: registry.example.com/rl/baselines:0.1.5
      imageID: registry.example.com/rl/baselines@sha256:1781c32ebaa93596285b7cf860f607df734d59efc321c2ffa6a00431adbeb807
      lastState: {}
      name: mpi
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-13T15:46:24Z'
    hostIP: 10.20.0.27
    phase: Running
    podIP: 10.42.17.88
    qosClass: Guaranteed
    startTime: '2026-11-13T15:46:15Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T15:46:14Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: her-fetch
    namespace: rl
    uid: 775569e0-4938-4c9a-9b27-2a1e9b78288e
  kind: Event
  lastTimestamp: '2026-11-13T15:46:14Z'
  message: 'Created pod: her-fetch-launcher'
  metadata:
    creationTimestamp: '2026-11-13T15:46:14Z'
    name: her-fetch.18e7a55814671588
    namespace: rl
    resourceVersion: '68948946'
    uid: 5beaf6cc-9c20-47a2-88ae-022cdb2c8b3e
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T15:46:14Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: her-fetch
    namespace: rl
    uid: 775569e0-4938-4c9a-9b27-2a1e9b78288e
  kind: Event
  lastTimestamp: '2026-11-13T15:46:14Z'
  message: 'Created pod: her-fetch-worker-0'
  metadata:
    creationTimestamp: '2026-11-13T15:46:14Z'
    name: her-fetch.18e7a55816501260
    namespace: rl
    resourceVersion: '68949223'
    uid: 88a9c09b-a81b-4bf5-a59d-592c35cb184b
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T15:46:14Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: her-fetch
    namespace: rl
    uid: 775569e0-4938-4c9a-9b27-2a1e9b78288e
  kind: Event
  lastTimestamp: '2026-11-13T15:46:14Z'
  message: 'Created pod: her-fetch-worker-1'
  metadata:
    creationTimestamp: '2026-11-13T15:46:14Z'
    name: her-fetch.18e7a55817b3c445
    namespace: rl
    resourceVersion: '68949479'
    uid: f575604a-8cd3-4922-bfa8-02f40edb3959
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T15:46:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: her-fetch-launcher
    namespace: rl
    uid: a53e2e54-830e-49d3-bcdf-8ebb9c13f88b
  kind: Event
  lastTimestamp: '2026-11-13T15:46:15Z'
  message: Successfully assigned rl/her-fetch-launcher to cpu-node-09
  metadata:
    creationTimestamp: '2026-11-13T15:46:15Z'
    name: her-fetch-launcher.18e7a558471e776d
    namespace: rl
    resourceVersion: '68950002'
    uid: b6c49340-6784-461a-9d55-da6b42cff646
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T15:46:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: her-fetch-worker-0
    namespace: rl
    uid: de771706-198d-455a-bdc1-174e708c8d19
  kind: Event
  lastTimestamp: '2026-11-13T15:46:15Z'
  message: Successfully assigned rl/her-fetch-worker-0 to cpu-node-13
  metadata:
    creationTimestamp: '2026-11-13T15:46:15Z'
    name: her-fetch-worker-0.18e7a558528dd239
    namespace: rl
    resourceVersion: '68951013'
    uid: 38e36553-a665-407e-8b2d-d20bdcc0c434
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T15:46:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: her-fetch-worker-1
    namespace: rl
    uid: a01830f3-7d97-40c7-a010-183226083f61
  kind: Event
  lastTimestamp: '2026-11-13T15:46:15Z'
  message: Successfully assigned rl/her-fetch-worker-1 to cpu-node-17
  metadata:
    creationTimestamp: '2026-11-13T15:46:15Z'
    name: her-fetch-worker-1.18e7a5585c53c52b
    namespace: rl
    resourceVersion: '68952419'
    uid: 3c58144b-320e-4138-9326-067d45e73444
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T15:46:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: her-fetch-worker-0
    namespace: rl
    uid: de771706-198d-455a-bdc1-174e708c8d19
  kind: Event
  lastTimestamp: '2026-11-13T15:46:23Z'
  message: Container image "registry.example.com/rl/baselines:0.1.5" already present on machine
  metadata:
    creationTimestamp: '2026-11-13T15:46:23Z'
    name: her-fetch-worker-0.18e7a55a344c3fcc
    namespace: rl
    resourceVersion: '68951350'
    uid: 6d1acd7b-7673-49e6-ab34-7f5d5a765cc4
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T15:46:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: her-fetch-worker-0
    namespace: rl
    uid: de771706-198d-455a-bdc1-174e708c8d19
  kind: Event
  lastTimestamp: '2026-11-13T15:46:23Z'
  message: 'Created container: mpi'
  metadata:
    creationTimestamp: '2026-11-13T15:46:23Z'
    name: her-fetch-worker-0.18e7a55a2e5ff3dc
    namespace: rl
    resourceVersion: '68951741'
    uid: 6b364054-c6ec-486e-9b36-7496a902781d
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T15:46:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: her-fetch-worker-0
    namespace: rl
    uid: de771706-198d-455a-bdc1-174e708c8d19
  kind: Event
  lastTimestamp: '2026-11-13T15:46:23Z'
  message: Started container mpi
  metadata:
    creationTimestamp: '2026-11-13T15:46:23Z'
    name: her-fetch-worker-0.18e7a55a2fc497b7
    namespace: rl
    resourceVersion: '68951798'
    uid: cea8447d-f0ec-4e5f-b573-5da2161d9d95
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T15:46:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: her-fetch-worker-1
    namespace: rl
    uid: a01830f3-7d97-40c7-a010-183226083f61
  kind: Event
  lastTimestamp: '2026-11-13T15:46:24Z'
  message: Container image "registry.example.com/rl/baselines:0.1.5" already present on machine
  metadata:
    creationTimestamp: '2026-11-13T15:46:24Z'
    name: her-fetch-worker-1.18e7a55a713b21b6
    namespace: rl
    resourceVersion: '68952671'
    uid: a301f95a-fffc-412d-a983-fc815ba4bab7
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T15:46:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: her-fetch-worker-1
    namespace: rl
    uid: a01830f3-7d97-40c7-a010-183226083f61
  kind: Event
  lastTimestamp: '2026-11-13T15:46:24Z'
  message: 'Created container: mpi'
  metadata:
    creationTimestamp: '2026-11-13T15:46:24Z'
    name: her-fetch-worker-1.18e7a55a69a42d42
    namespace: rl
    resourceVersion: '68952712'
    uid: 70a733f6-7f45-4e6d-bf1c-3b3aa37c878e
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T15:46:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: her-fetch-worker-1
    namespace: rl
    uid: a01830f3-7d97-40c7-a010-183226083f61
  kind: Event
  lastTimestamp: '2026-11-13T15:46:24Z'
  message: Started container mpi
  metadata:
    creationTimestamp: '2026-11-13T15:46:24Z'
    name: her-fetch-worker-1.18e7a55a5c61078d
    namespace: rl
    resourceVersion: '68953079'
    uid: 8e0f80a9-4a86-4fff-835c-48b3629d9d3b
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T15:46:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: her-fetch-launcher
    namespace: rl
    uid: a53e2e54-830e-49d3-bcdf-8ebb9c13f88b
  kind: Event
  lastTimestamp: '2026-11-13T15:46:36Z'
  message: Container image "registry.example.com/rl/baselines:0.1.5" already present on machine
  metadata:
    creationTimestamp: '2026-11-13T15:46:36Z'
    name: her-fetch-launcher.18e7a55d395882eb
    namespace: rl
    resourceVersion: '68950343'
    uid: 417ded18-6baf-4220-9391-46af00036449
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T15:46:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: her-fetch-launcher
    namespace: rl
    uid: a53e2e54-830e-49d3-bcdf-8ebb9c13f88b
  kind: Event
  lastTimestamp: '2026-11-13T15:46:36Z'
  message: 'Created container: mpi'
  metadata:
    creationTimestamp: '2026-11-13T15:46:36Z'
    name: her-fetch-launcher.18e7a55d2d7dc0a1
    namespace: rl
    resourceVersion: '68950733'
    uid: c92ea805-1b29-423a-ad8d-62a362c3bac8
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T15:46:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: her-fetch-launcher
    namespace: rl
    uid: a53e2e54-830e-49d3-bcdf-8ebb9c13f88b
  kind: Event
  lastTimestamp: '2026-11-13T15:46:36Z'
  message: Started container mpi
  metadata:
    creationTimestamp: '2026-11-13T15:46:36Z'
    name: her-fetch-launcher.18e7a55d2c9e131e
    namespace: rl
    resourceVersion: '68950978'
    uid: d52f05b6-9e6b-4bda-8a70-42d2a32a958f
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T15:46:42Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: her-fetch
    namespace: rl
    uid: 775569e0-4938-4c9a-9b27-2a1e9b78288e
  kind: Event
  lastTimestamp: '2026-11-13T15:46:42Z'
  message: MPIJob her-fetch is failed because 1 Launcher replica(s) failed.
  metadata:
    creationTimestamp: '2026-11-13T15:46:42Z'
    name: her-fetch.18e7a55ea4f852bb
    namespace: rl
    resourceVersion: '68949771'
    uid: 3a3c2dbc-a35b-4808-9cc3-6fb64b49d90f
  reason: MPIJobFailed
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''
