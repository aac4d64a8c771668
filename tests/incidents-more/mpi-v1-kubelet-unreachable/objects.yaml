apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-08-20T11:06:42Z'
    generation: 1
    name: resnet-4x8
    namespace: vision
    resourceVersion: '26829737'
    uid: f0bceed6-6802-47c6-b12b-87c2184d8c17
  spec:
    cleanPodPolicy: Running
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
              - '32'
              - -bind-to
              - none
              - -map-by
              - slot
              - -x
              - LD_LIBRARY_PATH
              - -x
              - PATH
              - python
              - train_imagenet.py
              image: registry.example.com/vision/horovod:0.15.2
              name: launcher
              resources:
                limits:
                  cpu: '1'
                  memory: 2Gi
      Worker:
        replicas: 4
        template:
          spec:
            containers:
            - image: registry.example.com/vision/horovod:0.15.2
              name: worker
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '8'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
    slotsPerWorker: 8
  status:
    conditions:
    - lastTransitionTime: '2026-08-20T11:06:42Z'
      lastUpdateTime: '2026-08-20T11:06:42Z'
      message: MPIJob resnet-4x8 is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-20T11:07:06Z'
      lastUpdateTime: '2026-08-20T11:07:06Z'
      message: MPIJob resnet-4x8 is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 4
    startTime: '2026-08-20T11:06:42Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-20T11:06:43Z'
    labels:
      training.kubeflow.org/job-name: resnet-4x8
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-type: launcher
    name: resnet-4x8-launcher
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: resnet-4x8
      uid: f0bceed6-6802-47c6-b12b-87c2184d8c17
    resourceVersion: '26832172'
    uid: 7726b508-30d0-462d-adf6-8b48749a0221
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '32'
      - -bind-to
      - none
      - -map-by
      - slot
      - -x
      - LD_LIBRARY_PATH
      - -x
      - PATH
      - python
      - train_imagenet.py
      env:
      - name: OMPI_MCA_plm_rsh_agent
        value: /etc/mpi/kubexec.sh
      - name: OMPI_MCA_orte_default_hostfile
        value: /etc/mpi/hostfile
      - name: NVIDIA_VISIBLE_DEVICES
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/vision/horovod:0.15.2
      imagePullPolicy: IfNotPresent
      name: launcher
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
        value: vision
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
    nodeName: cpu-node-18
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: resnet-4x8-launcher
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
        name: resnet-4x8-config
      name: mpi-job-config
    - emptyDir: {}
      name: mpi-job-kubectl
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:46Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:07:04Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:07:05Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:07:05Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:44Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://8cc061feaf9b28a98d7b1b26b968ed1adabcfcf365832a7b6cdc2778431e1ae1
      image: registry.example.com/vision/horovod:0.15.2
      imageID: registry.example.com/vision/horovod@sha256:80ed30fbc3011c16264781a7a29b8b7b05d2f1310bece76b5718eeeb827dcf08
      lastState: {}
      name: launcher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-20T11:07:05Z'
    hostIP: 10.20.0.28
    initContainerStatuses:
    - containerID: containerd://609ded95c2faa7e6a741419056b881b7edc639e577e0b41005b8ad76c86779ca
      image: kubeflow/kubectl-delivery:latest
      imageID: kubeflow/kubectl-delivery@sha256:e930e5ba4919afc5612f5c3864dcdcca4a13a3b09d6adab5a4b23741e4ba46ec
      lastState: {}
      name: kubectl-delivery
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://609ded95c2faa7e6a741419056b881b7edc639e577e0b41005b8ad76c86779ca
          exitCode: 0
          finishedAt: '2026-08-20T11:07:04Z'
          reason: Completed
          startedAt: '2026-08-20T11:07:02Z'
    phase: Running
    podIP: 10.42.18.185
    qosClass: Guaranteed
    startTime: '2026-08-20T11:06:44Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-20T11:06:43Z'
    labels:
      training.kubeflow.org/job-name: resnet-4x8
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: resnet-4x8-worker-0
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: resnet-4x8
      uid: f0bceed6-6802-47c6-b12b-87c2184d8c17
    resourceVersion: '26832989'
    uid: 16f7e437-0ec4-4215-aa4a-e28651cc3380
  spec:
    containers:
    - command:
      - sleep
      - 365d
      image: registry.example.com/vision/horovod:0.15.2
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/mpi
        name: mpi-job-config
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
    - configMap:
        name: resnet-4x8-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:46Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:44Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:52Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:52Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:44Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://bf2d93a716445eff4717ea5c9df97a2163f31c129f387d04039b2addc6f6de68
      image: registry.example.com/vision/horovod:0.15.2
      imageID: registry.example.com/vision/horovod@sha256:80ed30fbc3011c16264781a7a29b8b7b05d2f1310bece76b5718eeeb827dcf08
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-20T11:06:52Z'
    hostIP: 10.20.0.32
    phase: Running
    podIP: 10.42.22.76
    qosClass: Guaranteed
    startTime: '2026-08-20T11:06:44Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-20T11:06:43Z'
    labels:
      training.kubeflow.org/job-name: resnet-4x8
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: resnet-4x8-worker-1
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: resnet-4x8
      uid: f0bceed6-6802-47c6-b12b-87c2184d8c17
    resourceVersion: '26833759'
    uid: 8c823645-611a-49e9-8a90-f13078c2b828
  spec:
    containers:
    - command:
      - sleep
      - 365d
      image: registry.example.com/vision/horovod:0.15.2
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-24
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
    - configMap:
        name: resnet-4x8-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:46Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:44Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:53Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:53Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:44Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://3bd28fccf763028db0a7a8f2a795c74484b4d95f3f8b7521b68c97b9e10c6414
      image: registry.example.com/vision/horovod:0.15.2
      imageID: registry.example.com/vision/horovod@sha256:80ed30fbc3011c16264781a7a29b8b7b05d2f1310bece76b5718eeeb827dcf08
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-20T11:06:53Z'
    hostIP: 10.20.0.34
    phase: Running
    podIP: 10.42.24.40
    qosClass: Guaranteed
    startTime: '2026-08-20T11:06:44Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-20T11:06:43Z'
    labels:
      training.kubeflow.org/job-name: resnet-4x8
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '2'
      training.kubeflow.org/replica-type: worker
    name: resnet-4x8-worker-2
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: resnet-4x8
      uid: f0bceed6-6802-47c6-b12b-87c2184d8c17
    resourceVersion: '26835018'
    uid: 59b29b81-9911-4c3e-8000-303853c1027c
  spec:
    containers:
    - command:
      - sleep
      - 365d
      image: registry.example.com/vision/horovod:0.15.2
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-27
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
    - configMap:
        name: resnet-4x8-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:46Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:44Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:54Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:54Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:44Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f07d30605b2d85b058e5eb09ae7ca2d56a1813d82ff737aa1aabf759e93ac2d5
      image: registry.example.com/vision/horovod:0.15.2
      imageID: registry.example.com/vision/horovod@sha256:80ed30fbc3011c16264781a7a29b8b7b05d2f1310bece76b5718eeeb827dcf08
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-20T11:06:54Z'
    hostIP: 10.20.0.37
    phase: Running
    podIP: 10.42.27.49
    qosClass: Guaranteed
    startTime: '2026-08-20T11:06:44Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-20T11:06:43Z'
    labels:
      training.kubeflow.org/job-name: resnet-4x8
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '3'
      training.kubeflow.org/replica-type: worker
    name: resnet-4x8-worker-3
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: resnet-4x8
      uid: f0bceed6-6802-47c6-b12b-87c2184d8c17
    resourceVersion: '26835645'
    uid: 1ea5ed4f-6d82-4a60-ba8e-28ed710b3634
  spec:
    containers:
    - command:
      - sleep
      - 365d
      image: registry.example.com/vision/horovod:0.15.2
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-30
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
    - configMap:
        name: resnet-4x8-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:46Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:44Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:55Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:55Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T11:06:44Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://eb2cf02e1cbf747ac83dd868a3cf4301299a6d69021d8d6cb718604f48c0c118
      image: registry.example.com/vision/horovod:0.15.2
      imageID: registry.example.com/vision/horovod@sha256:80ed30fbc3011c16264781a7a29b8b7b05d2f1310bece76b5718eeeb827dcf08
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-20T11:06:55Z'
    hostIP: 10.20.0.40
    phase: Running
    podIP: 10.42.30.176
    qosClass: Guaranteed
    startTime: '2026-08-20T11:06:44Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:43Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: resnet-4x8
    namespace: vision
    uid: f0bceed6-6802-47c6-b12b-87c2184d8c17
  kind: Event
  lastTimestamp: '2026-08-20T11:06:43Z'
  message: 'Created pod: resnet-4x8-launcher'
  metadata:
    creationTimestamp: '2026-08-20T11:06:43Z'
    name: resnet-4x8.18cd7ec30ed9d09b
    namespace: vision
    resourceVersion: '26830039'
    uid: af1a5709-a88c-411c-9fb7-7ac55832f39f
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:43Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: resnet-4x8
    namespace: vision
    uid: f0bceed6-6802-47c6-b12b-87c2184d8c17
  kind: Event
  lastTimestamp: '2026-08-20T11:06:43Z'
  message: 'Created pod: resnet-4x8-worker-0'
  metadata:
    creationTimestamp: '2026-08-20T11:06:43Z'
    name: resnet-4x8.18cd7ec305cfc172
    namespace: vision
    resourceVersion: '26830337'
    uid: 9ddbbdce-d44c-474d-ab0f-09da37ff1248
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:43Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: resnet-4x8
    namespace: vision
    uid: f0bceed6-6802-47c6-b12b-87c2184d8c17
  kind: Event
  lastTimestamp: '2026-08-20T11:06:43Z'
  message: 'Created pod: resnet-4x8-worker-1'
  metadata:
    creationTimestamp: '2026-08-20T11:06:43Z'
    name: resnet-4x8.18cd7ec2fcf85283
    namespace: vision
    resourceVersion: '26830676'
    uid: fb6b3540-a79b-472b-929a-ee653ea48077
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:43Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: resnet-4x8
    namespace: vision
    uid: f0bceed6-6802-47c6-b12b-87c2184d8c17
  kind: Event
  lastTimestamp: '2026-08-20T11:06:43Z'
  message: 'Created pod: resnet-4x8-worker-2'
  metadata:
    creationTimestamp: '2026-08-20T11:06:43Z'
    name: resnet-4x8.18cd7ec306deaff4
    namespace: vision
    resourceVersion: '26830694'
    uid: 8165e1ae-7fc4-4fac-9729-3d8562add5e8
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:43Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: resnet-4x8
    namespace: vision
    uid: f0bceed6-6802-47c6-b12b-87c2184d8c17
  kind: Event
  lastTimestamp: '2026-08-20T11:06:43Z'
  message: 'Created pod: resnet-4x8-worker-3'
  metadata:
    creationTimestamp: '2026-08-20T11:06:43Z'
    name: resnet-4x8.18cd7ec309b548e0
    namespace: vision
    resourceVersion: '26830955'
    uid: 04f23c01-427c-4193-af25-1489acff9470
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-4x8-launcher
    namespace: vision
    uid: 7726b508-30d0-462d-adf6-8b48749a0221
  kind: Event
  lastTimestamp: '2026-08-20T11:06:44Z'
  message: Successfully assigned vision/resnet-4x8-launcher to cpu-node-18
  metadata:
    creationTimestamp: '2026-08-20T11:06:44Z'
    name: resnet-4x8-launcher.18cd7ec343c0dba9
    namespace: vision
    resourceVersion: '26831109'
    uid: 96fa9ea1-db63-409b-8ddc-618bfc5f7f62
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-4x8-worker-0
    namespace: vision
    uid: 16f7e437-0ec4-4215-aa4a-e28651cc3380
  kind: Event
  lastTimestamp: '2026-08-20T11:06:44Z'
  message: Successfully assigned vision/resnet-4x8-worker-0 to gpu-node-22
  metadata:
    creationTimestamp: '2026-08-20T11:06:44Z'
    name: resnet-4x8-worker-0.18cd7ec33f18d01a
    namespace: vision
    resourceVersion: '26832188'
    uid: 0af96ed6-4476-46ea-b31e-83152906ceae
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-4x8-worker-1
    namespace: vision
    uid: 8c823645-611a-49e9-8a90-f13078c2b828
  kind: Event
  lastTimestamp: '2026-08-20T11:06:44Z'
  message: Successfully assigned vision/resnet-4x8-worker-1 to gpu-node-24
  metadata:
    creationTimestamp: '2026-08-20T11:06:44Z'
    name: resnet-4x8-worker-1.18cd7ec344efd0b1
    namespace: vision
    resourceVersion: '26833108'
    uid: 8ab787e4-3b71-44ef-9485-79c9520935d0
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-4x8-worker-2
    namespace: vision
    uid: 59b29b81-9911-4c3e-8000-303853c1027c
  kind: Event
  lastTimestamp: '2026-08-20T11:06:44Z'
  message: Successfully assigned vision/resnet-4x8-worker-2 to gpu-node-27
  metadata:
    creationTimestamp: '2026-08-20T11:06:44Z'
    name: resnet-4x8-worker-2.18cd7ec33f1a83e3
    namespace: vision
    resourceVersion: '26834013'
    uid: 2613dc0b-154d-48cf-8c45-1b1065d07c8e
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-4x8-worker-3
    namespace: vision
    uid: 1ea5ed4f-6d82-4a60-ba8e-28ed710b3634
  kind: Event
  lastTimestamp: '2026-08-20T11:06:44Z'
  message: Successfully assigned vision/resnet-4x8-worker-3 to gpu-node-30
  metadata:
    creationTimestamp: '2026-08-20T11:06:44Z'
    name: resnet-4x8-worker-3.18cd7ec349ce5a94
    namespace: vision
    resourceVersion: '26835092'
    uid: 78337af0-1d20-4d0a-b6bf-eb37e5cdde59
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-4x8-worker-0
    namespace: vision
    uid: 16f7e437-0ec4-4215-aa4a-e28651cc3380
  kind: Event
  lastTimestamp: '2026-08-20T11:06:52Z'
  message: Container image "registry.example.com/vision/horovod:0.15.2" already present on machine
  metadata:
    creationTimestamp: '2026-08-20T11:06:52Z'
    name: resnet-4x8-worker-0.18cd7ec528a9b461
    namespace: vision
    resourceVersion: '26832301'
    uid: 994fb71c-5bf9-44aa-a909-4e05098619f9
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-4x8-worker-0
    namespace: vision
    uid: 16f7e437-0ec4-4215-aa4a-e28651cc3380
  kind: Event
  lastTimestamp: '2026-08-20T11:06:52Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-08-20T11:06:52Z'
    name: resnet-4x8-worker-0.18cd7ec51df9120c
    namespace: vision
    resourceVersion: '26832450'
    uid: 69cbdbb0-ae71-401d-8f71-35b8e8dd82f6
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-4x8-worker-0
    namespace: vision
    uid: 16f7e437-0ec4-4215-aa4a-e28651cc3380
  kind: Event
  lastTimestamp: '2026-08-20T11:06:52Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-08-20T11:06:52Z'
    name: resnet-4x8-worker-0.18cd7ec51a918ab6
    namespace: vision
    resourceVersion: '26832739'
    uid: 2d679a5d-d4cd-4b38-af4e-3e3d85660cc0
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:53Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-4x8-worker-1
    namespace: vision
    uid: 8c823645-611a-49e9-8a90-f13078c2b828
  kind: Event
  lastTimestamp: '2026-08-20T11:06:53Z'
  message: Container image "registry.example.com/vision/horovod:0.15.2" already present on machine
  metadata:
    creationTimestamp: '2026-08-20T11:06:53Z'
    name: resnet-4x8-worker-1.18cd7ec56910f213
    namespace: vision
    resourceVersion: '26833258'
    uid: 8ca1fadb-adc5-4298-a1a5-7f4a96514fb7
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:53Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-4x8-worker-1
    namespace: vision
    uid: 8c823645-611a-49e9-8a90-f13078c2b828
  kind: Event
  lastTimestamp: '2026-08-20T11:06:53Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-08-20T11:06:53Z'
    name: resnet-4x8-worker-1.18cd7ec54f6d05ab
    namespace: vision
    resourceVersion: '26833375'
    uid: 389ea717-d6e1-4a89-a3a0-0048e9623a62
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:53Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-4x8-worker-1
    namespace: vision
    uid: 8c823645-611a-49e9-8a90-f13078c2b828
  kind: Event
  lastTimestamp: '2026-08-20T11:06:53Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-08-20T11:06:53Z'
    name: resnet-4x8-worker-1.18cd7ec55e525ea9
    namespace: vision
    resourceVersion: '26833456'
    uid: a6b1c12d-c935-47e3-b27b-26987ac49b64
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-4x8-worker-2
    namespace: vision
    uid: 59b29b81-9911-4c3e-8000-303853c1027c
  kind: Event
  lastTimestamp: '2026-08-20T11:06:54Z'
  message: Container image "registry.example.com/vision/horovod:0.15.2" already present on machine
  metadata:
    creationTimestamp: '2026-08-20T11:06:54Z'
    name: resnet-4x8-worker-2.18cd7ec5a2631a9a
    namespace: vision
    resourceVersion: '26834184'
    uid: c74997f4-c506-459d-91bd-1c61ca15dde3
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-27
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-4x8-worker-2
    namespace: vision
    uid: 59b29b81-9911-4c3e-8000-303853c1027c
  kind: Event
  lastTimestamp: '2026-08-20T11:06:54Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-08-20T11:06:54Z'
    name: resnet-4x8-worker-2.18cd7ec59756e1e2
    namespace: vision
    resourceVersion: '26834548'
    uid: 6cec777f-76c4-4c3c-9de8-a665b98372f6
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-27
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-4x8-worker-2
    namespace: vision
    uid: 59b29b81-9911-4c3e-8000-303853c1027c
  kind: Event
  lastTimestamp: '2026-08-20T11:06:54Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-08-20T11:06:54Z'
    name: resnet-4x8-worker-2.18cd7ec5a7b29745
    namespace: vision
    resourceVersion: '26834748'
    uid: 373bcf3a-84c7-4e28-9e72-c141c5fd59f0
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-27
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-4x8-worker-3
    namespace: vision
    uid: 1ea5ed4f-6d82-4a60-ba8e-28ed710b3634
  kind: Event
  lastTimestamp: '2026-08-20T11:06:55Z'
  message: Container image "registry.example.com/vision/horovod:0.15.2" already present on machine
  metadata:
    creationTimestamp: '2026-08-20T11:06:55Z'
    name: resnet-4x8-worker-3.18cd7ec5d8a7b029
    namespace: vision
    resourceVersion: '26835483'
    uid: 0b5d39c0-77ca-4863-a14d-f927760286ec
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-30
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-4x8-worker-3
    namespace: vision
    uid: 1ea5ed4f-6d82-4a60-ba8e-28ed710b3634
  kind: Event
  lastTimestamp: '2026-08-20T11:06:55Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-08-20T11:06:55Z'
    name: resnet-4x8-worker-3.18cd7ec5d14cf152
    namespace: vision
    resourceVersion: '26835486'
    uid: 7d176ec3-1bf9-4133-a9fa-f1350596d1ee
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-30
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:06:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-4x8-worker-3
    namespace: vision
    uid: 1ea5ed4f-6d82-4a60-ba8e-28ed710b3634
  kind: Event
  lastTimestamp: '2026-08-20T11:06:55Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-08-20T11:06:55Z'
    name: resnet-4x8-worker-3.18cd7ec5cc38a0b0
    namespace: vision
    resourceVersion: '26835611'
    uid: 1f4abd11-d227-4b8c-afd4-90910da9e9fe
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-30
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:07:05Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-4x8-launcher
    namespace: vision
    uid: 7726b508-30d0-462d-adf6-8b48749a0221
  kind: Event
  lastTimestamp: '2026-08-20T11:07:05Z'
  message: Container image "registry.example.com/vision/horovod:0.15.2" already present on machine
  metadata:
    creationTimestamp: '2026-08-20T11:07:05Z'
    name: resnet-4x8-launcher.18cd7ec822bd6bfb
    namespace: vision
    resourceVersion: '26831427'
    uid: 7209328d-8853-43d6-9db7-037e632aee4d
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:07:05Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-4x8-launcher
    namespace: vision
    uid: 7726b508-30d0-462d-adf6-8b48749a0221
  kind: Event
  lastTimestamp: '2026-08-20T11:07:05Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-08-20T11:07:05Z'
    name: resnet-4x8-launcher.18cd7ec81d6365b2
    namespace: vision
    resourceVersion: '26831771'
    uid: 8434ac1f-b10e-4446-9021-b47dc0021f3f
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T11:07:05Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-4x8-launcher
    namespace: vision
    uid: 7726b508-30d0-462d-adf6-8b48749a0221
  kind: Event
  lastTimestamp: '2026-08-20T11:07:05Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-08-20T11:07:05Z'
    name: resnet-4x8-launcher.18cd7ec81ca04cb6
    namespace: vision
    resourceVersion: '26831937'
    uid: e631bf9b-3724-4cb5-a4c4-a385d019425b
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Normal
kind: List
metadata:
  resourceVersion: ''
