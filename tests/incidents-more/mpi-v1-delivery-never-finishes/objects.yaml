apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-10-14T02:22:30Z'
    generation: 1
    name: mnist-elastic
    namespace: default
    resourceVersion: '19051883'
    uid: 257d0d89-b0dd-4c5e-9b0b-44090f6c7539
  spec:
    cleanPodPolicy: Running
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        template:
          spec:
            containers:
            - command:
              - horovodrun
              - -np
              - '2'
              - --min-np
              - '1'
              - --max-np
              - '3'
              - --host-discovery-script
              - /etc/mpi/discover_hosts.sh
              - python
              - /examples/elastic/tensorflow2_mnist_elastic.py
              image: registry.example.com/ml/horovod:0.20.0-tf2.3
              name: launcher
              resources:
                limits:
                  cpu: '1'
                  memory: 2Gi
      Worker:
        replicas: 2
        template:
          spec:
            containers:
            - image: registry.example.com/ml/horovod:0.20.0-tf2.3
              name: worker
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
    slotsPerWorker: 1
  status:
    conditions:
    - lastTransitionTime: '2026-10-14T02:22:30Z'
      lastUpdateTime: '2026-10-14T02:22:30Z'
      message: MPIJob mnist-elastic is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    replicaStatuses:
      Launcher: {}
      Worker:
        active: 2
    startTime: '2026-10-14T02:22:30Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-14T02:22:31Z'
    labels:
      training.kubeflow.org/job-name: mnist-elastic
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-type: launcher
    name: mnist-elastic-launcher
    namespace: default
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: mnist-elastic
      uid: 257d0d89-b0dd-4c5e-9b0b-44090f6c7539
    resourceVersion: '19053381'
    uid: 1836e06f-4660-4072-b5da-68ecc8a74222
  spec:
    containers:
    - command:
      - horovodrun
      - -np
      - '2'
      - --min-np
      - '1'
      - --max-np
      - '3'
      - --host-discovery-script
      - /etc/mpi/discover_hosts.sh
      - python
      - /examples/elastic/tensorflow2_mnist_elastic.py
      env:
      - name: OMPI_MCA_plm_rsh_agent
        value: /etc/mpi/kubexec.sh
      - name: OMPI_MCA_orte_default_hostfile
        value: /etc/mpi/hostfile
      - name: NVIDIA_VISIBLE_DEVICES
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/ml/horovod:0.20.0-tf2.3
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
        value: default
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
    nodeName: cpu-node-14
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: mnist-elastic-launcher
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
        name: mnist-elastic-config
      name: mpi-job-config
    - emptyDir: {}
      name: mpi-job-kubectl
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T02:22:32Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T02:22:32Z'
      message: 'containers with incomplete status: [kubectl-delivery]'
      reason: ContainersNotInitialized
      status: 'False'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T02:22:32Z'
      message: 'containers with unready status: [launcher]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T02:22:32Z'
      message: 'containers with unready status: [launcher]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T02:22:32Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/ml/horovod:0.20.0-tf2.3
      imageID: ''
      lastState: {}
      name: launcher
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: PodInitializing
    hostIP: 10.20.0.24
    initContainerStatuses:
    - containerID: containerd://33a0d8ac30b8ea2fab78222ea10e0b48432d3e1d8965e536300c74a26a3a32f4
      image: kubeflow/kubectl-delivery:latest
      imageID: kubeflow/kubectl-delivery@sha256:e930e5ba4919afc5612f5c3864dcdcca4a13a3b09d6adab5a4b23741e4ba46ec
      lastState: {}
      name: kubectl-delivery
      ready: false
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-14T02:22:35Z'
    phase: Pending
    podIP: 10.42.14.99
    qosClass: Guaranteed
    startTime: '2026-10-14T02:22:32Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-14T02:22:31Z'
    labels:
      training.kubeflow.org/job-name: mnist-elastic
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: mnist-elastic-worker-0
    namespace: default
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: mnist-elastic
      uid: 257d0d89-b0dd-4c5e-9b0b-44090f6c7539
    resourceVersion: '19054280'
    uid: 567a9cf4-35e5-42fd-9a40-ab986f3e2ea7
  spec:
    containers:
    - command:
      - sleep
      - 365d
      image: registry.example.com/ml/horovod:0.20.0-tf2.3
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-18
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
        name: mnist-elastic-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T02:22:34Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T02:22:32Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T02:22:40Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T02:22:40Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T02:22:32Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://7b6ddf0c33be3e66c6fe2dfa1f908c4508e556cb2e9963ea0ea6b53eb98390c9
      image: registry.example.com/ml/horovod:0.20.0-tf2.3
      imageID: registry.example.com/ml/horovod@sha256:20f40ed7bdd8232172bb5307839227dbb1ff9ac6c9b8a44db45eac49d01ab74e
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-14T02:22:40Z'
    hostIP: 10.20.0.28
    phase: Running
    podIP: 10.42.18.53
    qosClass: Guaranteed
    startTime: '2026-10-14T02:22:32Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-14T02:22:31Z'
    labels:
      training.kubeflow.org/job-name: mnist-elastic
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: mnist-elastic-worker-1
    namespace: default
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: mnist-elastic
      uid: 257d0d89-b0dd-4c5e-9b0b-44090f6c7539
    resourceVersion: '19055266'
    uid: bacb2799-e1f9-4eef-b98e-5443810fb54b
  spec:
    containers:
    - command:
      - sleep
      - 365d
      image: registry.example.com/ml/horovod:0.20.0-tf2.3
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-21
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
        name: mnist-elastic-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T02:22:34Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T02:22:32Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T02:22:41Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T02:22:41Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T02:22:32Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://73faffde28b3603c5a53fd860f4afd375c77005757eaf456ae17fc4bc81ce58e
      image: registry.example.com/ml/horovod:0.20.0-tf2.3
      imageID: registry.example.com/ml/horovod@sha256:20f40ed7bdd8232172bb5307839227dbb1ff9ac6c9b8a44db45eac49d01ab74e
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-14T02:22:41Z'
    hostIP: 10.20.0.31
    phase: Running
    podIP: 10.42.21.108
    qosClass: Guaranteed
    startTime: '2026-10-14T02:22:32Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T02:22:31Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: mnist-elastic
    namespace: default
    uid: 257d0d89-b0dd-4c5e-9b0b-44090f6c7539
  kind: Event
  lastTimestamp: '2026-10-14T02:22:31Z'
  message: 'Created pod: mnist-elastic-launcher'
  metadata:
    creationTimestamp: '2026-10-14T02:22:31Z'
    name: mnist-elastic.18de441348e02231
    namespace: default
    resourceVersion: '19052212'
    uid: 22994925-c311-4a58-b056-20dcb0944928
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T02:22:31Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: mnist-elastic
    namespace: default
    uid: 257d0d89-b0dd-4c5e-9b0b-44090f6c7539
  kind: Event
  lastTimestamp: '2026-10-14T02:22:31Z'
  message: 'Created pod: mnist-elastic-worker-0'
  metadata:
    creationTimestamp: '2026-10-14T02:22:31Z'
    name: mnist-elastic.18de44135172d1d2
    namespace: default
    resourceVersion: '19052246'
    uid: 860f0043-39c5-41d6-a5a8-498d0e719f2c
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T02:22:31Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: mnist-elastic
    namespace: default
    uid: 257d0d89-b0dd-4c5e-9b0b-44090f6c7539
  kind: Event
  lastTimestamp: '2026-10-14T02:22:31Z'
  message: 'Created pod: mnist-elastic-worker-1'
  metadata:
    creationTimestamp: '2026-10-14T02:22:31Z'
    name: mnist-elastic.18de4413427271b9
    namespace: default
    resourceVersion: '19052388'
    uid: 18f5be24-bb12-44b9-b6e2-64c6cfa72565
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T02:22:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-elastic-launcher
    namespace: default
    uid: 1836e06f-4660-4072-b5da-68ecc8a74222
  kind: Event
  lastTimestamp: '2026-10-14T02:22:32Z'
  message: Successfully assigned default/mnist-elastic-launcher to cpu-node-14
  metadata:
    creationTimestamp: '2026-10-14T02:22:32Z'
    name: mnist-elastic-launcher.18de44137a393bbd
    namespace: default
    resourceVersion: '19052985'
    uid: e7f00f73-d647-4832-a581-ed420028a707
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T02:22:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-elastic-worker-0
    namespace: default
    uid: 567a9cf4-35e5-42fd-9a40-ab986f3e2ea7
  kind: Event
  lastTimestamp: '2026-10-14T02:22:32Z'
  message: Successfully assigned default/mnist-elastic-worker-0 to gpu-node-18
  metadata:
    creationTimestamp: '2026-10-14T02:22:32Z'
    name: mnist-elastic-worker-0.18de441388dd285a
    namespace: default
    resourceVersion: '19053469'
    uid: 9584e575-70cc-48f3-8994-df64b22193e9
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T02:22:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-elastic-worker-1
    namespace: default
    uid: bacb2799-e1f9-4eef-b98e-5443810fb54b
  kind: Event
  lastTimestamp: '2026-10-14T02:22:32Z'
  message: Successfully assigned default/mnist-elastic-worker-1 to gpu-node-21
  metadata:
    creationTimestamp: '2026-10-14T02:22:32Z'
    name: mnist-elastic-worker-1.18de44137a62cabf
    namespace: default
    resourceVersion: '19054571'
    uid: 2a715058-eaa8-43ff-8725-7d9aa05bcc76
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T02:22:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-elastic-launcher
    namespace: default
    uid: 1836e06f-4660-4072-b5da-68ecc8a74222
  kind: Event
  lastTimestamp: '2026-10-14T02:22:35Z'
  message: Container image "kubeflow/kubectl-delivery:latest" already present on machine
  metadata:
    creationTimestamp: '2026-10-14T02:22:35Z'
    name: mnist-elastic-launcher.18de4414236b07cf
    namespace: default
    resourceVersion: '19052416'
    uid: 649de1df-6746-4a20-b781-c1c9b2c161ec
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T02:22:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-elastic-launcher
    namespace: default
    uid: 1836e06f-4660-4072-b5da-68ecc8a74222
  kind: Event
  lastTimestamp: '2026-10-14T02:22:35Z'
  message: 'Created container: kubectl-delivery'
  metadata:
    creationTimestamp: '2026-10-14T02:22:35Z'
    name: mnist-elastic-launcher.18de44142cbc76eb
    namespace: default
    resourceVersion: '19052567'
    uid: 6fe9ef73-38b7-4d9f-88ff-f557312c8f8d
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T02:22:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-elastic-launcher
    namespace: default
    uid: 1836e06f-4660-4072-b5da-68ecc8a74222
  kind: Event
  lastTimestamp: '2026-10-14T02:22:35Z'
  message: Started container kubectl-delivery
  metadata:
    creationTimestamp: '2026-10-14T02:22:35Z'
    name: mnist-elastic-launcher.18de441430410537
    namespace: default
    resourceVersion: '19052726'
    uid: eaee9e1a-721b-4838-aa6c-bd824c0ec378
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T02:22:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-elastic-worker-0
    namespace: default
    uid: 567a9cf4-35e5-42fd-9a40-ab986f3e2ea7
  kind: Event
  lastTimestamp: '2026-10-14T02:22:40Z'
  message: Container image "registry.example.com/ml/horovod:0.20.0-tf2.3" already present on machine
  metadata:
    creationTimestamp: '2026-10-14T02:22:40Z'
    name: mnist-elastic-worker-0.18de44154c467b5f
    namespace: default
    resourceVersion: '19053639'
    uid: deb1711c-e418-42a3-ba48-393816e94ade
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T02:22:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-elastic-worker-0
    namespace: default
    uid: 567a9cf4-35e5-42fd-9a40-ab986f3e2ea7
  kind: Event
  lastTimestamp: '2026-10-14T02:22:40Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-10-14T02:22:40Z'
    name: mnist-elastic-worker-0.18de44155a519165
    namespace: default
    resourceVersion: '19053707'
    uid: 579af438-2f88-429d-b3d2-809fed60b94d
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T02:22:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-elastic-worker-0
    namespace: default
    uid: 567a9cf4-35e5-42fd-9a40-ab986f3e2ea7
  kind: Event
  lastTimestamp: '2026-10-14T02:22:40Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-10-14T02:22:40Z'
    name: mnist-elastic-worker-0.18de44156a19f6b8
    namespace: default
    resourceVersion: '19053931'
    uid: cc450c3c-2df2-4b92-914d-60a24cea8862
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T02:22:41Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-elastic-worker-1
    namespace: default
    uid: bacb2799-e1f9-4eef-b98e-5443810fb54b
  kind: Event
  lastTimestamp: '2026-10-14T02:22:41Z'
  message: Container image "registry.example.com/ml/horovod:0.20.0-tf2.3" already present on machine
  metadata:
    creationTimestamp: '2026-10-14T02:22:41Z'
    name: mnist-elastic-worker-1.18de441590ec86d9
    namespace: default
    resourceVersion: '19054947'
    uid: 48a1508c-b171-4c3e-b1d2-edef993f8ea2
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T02:22:41Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-elastic-worker-1
    namespace: default
    uid: bacb2799-e1f9-4eef-b98e-5443810fb54b
  kind: Event
  lastTimestamp: '2026-10-14T02:22:41Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-10-14T02:22:41Z'
    name: mnist-elastic-worker-1.18de44159a1053be
    namespace: default
    resourceVersion: '19055009'
    uid: 515fbddd-9de1-4ca7-967d-c8113cd8c04d
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T02:22:41Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-elastic-worker-1
    namespace: default
    uid: bacb2799-e1f9-4eef-b98e-5443810fb54b
  kind: Event
  lastTimestamp: '2026-10-14T02:22:41Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-10-14T02:22:41Z'
    name: mnist-elastic-worker-1.18de4415a4811a5f
    namespace: default
    resourceVersion: '19055222'
    uid: f46d134e-54ce-4a53-a789-66679a63142d
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
kind: List
metadata:
  resourceVersion: ''
