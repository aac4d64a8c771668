apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-11-18T04:31:56Z'
    generation: 1
    name: keras-hvd
    namespace: vision
    resourceVersion: '4979821'
    uid: 06680ce2-4160-4133-89f5-4b814f7f0f9d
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
              - '4'
              - -bind-to
              - none
              - -map-by
              - slot
              - -x
              - LD_LIBRARY_PATH
              - -x
              - PATH
              - -x
              - NCCL_DEBUG=INFO
              - python
              - keras_imagenet.py
              - --verbose
              - '2'
              image: registry.example.com/vision/hvd:0.15.2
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
            - image: registry.example.com/vision/hvd:0.15.2
              name: worker
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
    slotsPerWorker: 2
  status:
    conditions:
    - lastTransitionTime: '2026-11-18T04:31:56Z'
      lastUpdateTime: '2026-11-18T04:31:56Z'
      message: MPIJob vision/keras-hvd is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-18T04:32:08Z'
      lastUpdateTime: '2026-11-18T04:32:08Z'
      message: MPIJob vision/keras-hvd is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-11-18T04:31:56Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-11-18T04:31:57Z'
    generation: 1
    labels:
      app: keras-hvd
    name: keras-hvd-launcher
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: keras-hvd
      uid: 06680ce2-4160-4133-89f5-4b814f7f0f9d
    resourceVersion: '4979949'
    uid: d021202f-c5e5-49b3-a4d3-b804f6565f61
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: d021202f-c5e5-49b3-a4d3-b804f6565f61
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: d021202f-c5e5-49b3-a4d3-b804f6565f61
          batch.kubernetes.io/job-name: keras-hvd-launcher
          controller-uid: d021202f-c5e5-49b3-a4d3-b804f6565f61
          job-name: keras-hvd-launcher
          training.kubeflow.org/job-name: keras-hvd
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - mpirun
          - --allow-run-as-root
          - -np
          - '4'
          - -bind-to
          - none
          - -map-by
          - slot
          - -x
          - LD_LIBRARY_PATH
          - -x
          - PATH
          - -x
          - NCCL_DEBUG=INFO
          - python
          - keras_imagenet.py
          - --verbose
          - '2'
          env:
          - name: K_MPI_JOB_ROLE
            value: launcher
          - name: OMPI_MCA_orte_keep_fqdn_hostnames
            value: 'true'
          - name: OMPI_MCA_orte_default_hostfile
            value: /etc/mpi/hostfile
          - name: OMPI_MCA_plm_rsh_args
            value: -o ConnectionAttempts=10
          - name: OMPI_MCA_orte_set_default_slots
            value: '2'
          - name: NVIDIA_VISIBLE_DEVICES
          - name: NVIDIA_DRIVER_CAPABILITIES
          image: registry.example.com/vision/hvd:0.15.2
          name: launcher
          resources:
            limits:
              cpu: '1'
              memory: 2Gi
          volumeMounts:
          - mountPath: /root/.ssh
            name: ssh-auth
          - mountPath: /etc/mpi
            name: mpi-job-config
        hostname: keras-hvd-launcher
        restartPolicy: OnFailure
        subdomain: keras-hvd
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: keras-hvd-ssh
        - configMap:
            name: keras-hvd-config
          name: mpi-job-config
  status:
    active: 1
    ready: 1
    startTime: '2026-11-18T04:31:57Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-18T04:31:57Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: keras-hvd-launcher-
    labels:
      batch.kubernetes.io/controller-uid: d021202f-c5e5-49b3-a4d3-b804f6565f61
      batch.kubernetes.io/job-name: keras-hvd-launcher
      controller-uid: d021202f-c5e5-49b3-a4d3-b804f6565f61
      job-name: keras-hvd-launcher
      training.kubeflow.org/job-name: keras-hvd
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: keras-hvd-launcher-bv8rx
    namespace: vision
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: keras-hvd-launcher
      uid: d021202f-c5e5-49b3-a4d3-b804f6565f61
    resourceVersion: '4981340'
    uid: bded26b7-a9a2-4651-95e9-5fb471759df5
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '4'
      - -bind-to
      - none
      - -map-by
      - slot
      - -x
      - LD_LIBRARY_PATH
      - -x
      - PATH
      - -x
      - NCCL_DEBUG=INFO
      - python
      - keras_imagenet.py
      - --verbose
      - '2'
      env:
      - name: K_MPI_JOB_ROLE
        value: launcher
      - name: OMPI_MCA_orte_keep_fqdn_hostnames
        value: 'true'
      - name: OMPI_MCA_orte_default_hostfile
        value: /etc/mpi/hostfile
      - name: OMPI_MCA_plm_rsh_args
        value: -o ConnectionAttempts=10
      - name: OMPI_MCA_orte_set_default_slots
        value: '2'
      - name: NVIDIA_VISIBLE_DEVICES
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/vision/hvd:0.15.2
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
      - mountPath: /root/.ssh
        name: ssh-auth
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    hostname: keras-hvd-launcher
    nodeName: cpu-node-05
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: keras-hvd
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
    - name: ssh-auth
      secret:
        defaultMode: 384
        secretName: keras-hvd-ssh
    - configMap:
        name: keras-hvd-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T04:32:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T04:31:58Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T04:32:01Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T04:32:01Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T04:31:58Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://af0c8384f94bbdd00470ae8388a6b2aa4dec4bb6b9cf321a9227b2b1af1952ab
      image: registry.example.com/vision/hvd:0.15.2
      imageID: registry.example.com/vision/hvd@sha256:0e7525d0bbcb6175cb5ab25ee1a2016f8d1f09a5d225af83ad5e35d5b00accbf
      lastState: {}
      name: launcher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-18T04:32:01Z'
    hostIP: 10.20.0.15
    phase: Running
    podIP: 10.42.5.48
    qosClass: Guaranteed
    startTime: '2026-11-18T04:31:58Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-18T04:31:57Z'
    labels:
      training.kubeflow.org/job-name: keras-hvd
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: keras-hvd-worker-0
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: keras-hvd
      uid: 06680ce2-4160-4133-89f5-4b814f7f0f9d
    resourceVersion: '4982636'
    uid: 232db0b6-1fa0-4d84-a782-d431d0558745
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/vision/hvd:0.15.2
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - keras-hvd.vision.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: keras-hvd-worker-0
    nodeName: gpu-node-09
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: keras-hvd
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
    - name: ssh-auth
      secret:
        defaultMode: 384
        secretName: keras-hvd-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T04:32:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T04:31:58Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T04:32:06Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T04:32:06Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T04:31:58Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://94b7d5de8f0a18319fe8c5b28dace22a873a2a90073186eb2e3f1d8af4ec7983
      image: registry.example.com/vision/hvd:0.15.2
      imageID: registry.example.com/vision/hvd@sha256:0e7525d0bbcb6175cb5ab25ee1a2016f8d1f09a5d225af83ad5e35d5b00accbf
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-18T04:32:06Z'
    hostIP: 10.20.0.19
    phase: Running
    podIP: 10.42.9.48
    qosClass: Guaranteed
    startTime: '2026-11-18T04:31:58Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-18T04:31:57Z'
    labels:
      training.kubeflow.org/job-name: keras-hvd
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: keras-hvd-worker-1
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: keras-hvd
      uid: 06680ce2-4160-4133-89f5-4b814f7f0f9d
    resourceVersion: '4983549'
    uid: d2b84fc7-ed96-4393-aa6f-47e19ee12ec5
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/vision/hvd:0.15.2
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - keras-hvd.vision.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: keras-hvd-worker-1
    nodeName: gpu-node-13
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: keras-hvd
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
    - name: ssh-auth
      secret:
        defaultMode: 384
        secretName: keras-hvd-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T04:32:00Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T04:31:58Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T04:32:07Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T04:32:07Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T04:31:58Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1444751239392c856112d775aac41596e8237d2eff59706b7bb64623214d806f
      image: registry.example.com/vision/hvd:0.15.2
      imageID: registry.example.com/vision/hvd@sha256:0e7525d0bbcb6175cb5ab25ee1a2016f8d1f09a5d225af83ad5e35d5b00accbf
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-18T04:32:07Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.128
    qosClass: Guaranteed
    startTime: '2026-11-18T04:31:58Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T04:31:57Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: keras-hvd-launcher
    namespace: vision
    uid: d021202f-c5e5-49b3-a4d3-b804f6565f61
  kind: Event
  lastTimestamp: '2026-11-18T04:31:57Z'
  message: 'Created pod: keras-hvd-launcher-bv8rx'
  metadata:
    creationTimestamp: '2026-11-18T04:31:57Z'
    name: keras-hvd-launcher.18e90973453b39de
    namespace: vision
    resourceVersion: '4980149'
    uid: 1a68ccaa-0e70-4250-9b33-c7e042b76eb9
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T04:31:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-hvd-launcher-bv8rx
    namespace: vision
    uid: bded26b7-a9a2-4651-95e9-5fb471759df5
  kind: Event
  lastTimestamp: '2026-11-18T04:31:58Z'
  message: Successfully assigned vision/keras-hvd-launcher-bv8rx to cpu-node-05
  metadata:
    creationTimestamp: '2026-11-18T04:31:58Z'
    name: keras-hvd-launcher-bv8rx.18e9097378cd8585
    namespace: vision
    resourceVersion: '4980466'
    uid: b89744e7-864b-4fd5-ae47-f0ee30f453d6
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T04:31:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-hvd-worker-0
    namespace: vision
    uid: 232db0b6-1fa0-4d84-a782-d431d0558745
  kind: Event
  lastTimestamp: '2026-11-18T04:31:58Z'
  message: Successfully assigned vision/keras-hvd-worker-0 to gpu-node-09
  metadata:
    creationTimestamp: '2026-11-18T04:31:58Z'
    name: keras-hvd-worker-0.18e9097395fa500e
    namespace: vision
    resourceVersion: '4981669'
    uid: 1c6625a0-671f-49fc-85ab-1fa077fd5dc9
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T04:31:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-hvd-worker-1
    namespace: vision
    uid: d2b84fc7-ed96-4393-aa6f-47e19ee12ec5
  kind: Event
  lastTimestamp: '2026-11-18T04:31:58Z'
  message: Successfully assigned vision/keras-hvd-worker-1 to gpu-node-13
  metadata:
    creationTimestamp: '2026-11-18T04:31:58Z'
    name: keras-hvd-worker-1.18e9097392d45fb3
    namespace: vision
    resourceVersion: '4983009'
    uid: b4f51390-3daa-4eb2-860c-da0c31491cb7
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T04:32:01Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-hvd-launcher-bv8rx
    namespace: vision
    uid: bded26b7-a9a2-4651-95e9-5fb471759df5
  kind: Event
  lastTimestamp: '2026-11-18T04:32:01Z'
  message: Container image "registry.example.com/vision/hvd:0.15.2" already present on machine
  metadata:
    creationTimestamp: '2026-11-18T04:32:01Z'
    name: keras-hvd-launcher-bv8rx.18e909742aa12da2
    namespace: vision
    resourceVersion: '4980687'
    uid: 3d7e85d5-17d3-48ca-8a84-47bd2ea46b8a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T04:32:01Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-hvd-launcher-bv8rx
    namespace: vision
    uid: bded26b7-a9a2-4651-95e9-5fb471759df5
  kind: Event
  lastTimestamp: '2026-11-18T04:32:01Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-11-18T04:32:01Z'
    name: keras-hvd-launcher-bv8rx.18e9097439b61607
    namespace: vision
    resourceVersion: '4980922'
    uid: 63f4054b-28ef-4a59-bc64-ec575e2d3bd8
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T04:32:01Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-hvd-launcher-bv8rx
    namespace: vision
    uid: bded26b7-a9a2-4651-95e9-5fb471759df5
  kind: Event
  lastTimestamp: '2026-11-18T04:32:01Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-11-18T04:32:01Z'
    name: keras-hvd-launcher-bv8rx.18e9097447b94ab7
    namespace: vision
    resourceVersion: '4981087'
    uid: 2e2d4616-ee28-4de8-86ca-72c174b38130
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T04:32:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-hvd-worker-0
    namespace: vision
    uid: 232db0b6-1fa0-4d84-a782-d431d0558745
  kind: Event
  lastTimestamp: '2026-11-18T04:32:06Z'
  message: Container image "registry.example.com/vision/hvd:0.15.2" already present on machine
  metadata:
    creationTimestamp: '2026-11-18T04:32:06Z'
    name: keras-hvd-worker-0.18e90975687ebfd3
    namespace: vision
    resourceVersion: '4981811'
    uid: 451ba457-a835-45f3-9d1c-3987c9dba270
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T04:32:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-hvd-worker-0
    namespace: vision
    uid: 232db0b6-1fa0-4d84-a782-d431d0558745
  kind: Event
  lastTimestamp: '2026-11-18T04:32:06Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-11-18T04:32:06Z'
    name: keras-hvd-worker-0.18e909756a8f64ae
    namespace: vision
    resourceVersion: '4982199'
    uid: f937c471-db6a-4b1b-8231-71e39f700a90
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T04:32:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-hvd-worker-0
    namespace: vision
    uid: 232db0b6-1fa0-4d84-a782-d431d0558745
  kind: Event
  lastTimestamp: '2026-11-18T04:32:06Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-11-18T04:32:06Z'
    name: keras-hvd-worker-0.18e90975678f7617
    namespace: vision
    resourceVersion: '4982458'
    uid: d04b99ed-6fac-42bd-b58f-c2fb4937d79b
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T04:32:07Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-hvd-worker-1
    namespace: vision
    uid: d2b84fc7-ed96-4393-aa6f-47e19ee12ec5
  kind: Event
  lastTimestamp: '2026-11-18T04:32:07Z'
  message: Container image "registry.example.com/vision/hvd:0.15.2" already present on machine
  metadata:
    creationTimestamp: '2026-11-18T04:32:07Z'
    name: keras-hvd-worker-1.18e90975a3749464
    namespace: vision
    resourceVersion: '4983217'
    uid: 906dabb0-53b2-4652-b49e-779ef6e486bf
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T04:32:07Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-hvd-worker-1
    namespace: vision
    uid: d2b84fc7-ed96-4393-aa6f-47e19ee12ec5
  kind: Event
  lastTimestamp: '2026-11-18T04:32:07Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-11-18T04:32:07Z'
    name: keras-hvd-worker-1.18e90975a1c0269b
    namespace: vision
    resourceVersion: '4983439'
    uid: 20d0a683-b730-4acb-8223-f7e9dda2f0ad
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T04:32:07Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-hvd-worker-1
    namespace: vision
    uid: d2b84fc7-ed96-4393-aa6f-47e19ee12ec5
  kind: Event
  lastTimestamp: '2026-11-18T04:32:07Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-11-18T04:32:07Z'
    name: keras-hvd-worker-1.18e909758fd9c81c
    namespace: vision
    resourceVersion: '4983543'
    uid: 4697a991-6390-4947-a59a-fc1661029e28
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
kind: List
metadata:
  resourceVersion: ''
