apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-11-13T02:49:06Z'
    generation: 1
    name: r50-roce
    namespace: vision
    resourceVersion: '4574118'
    uid: 94b58993-96cc-4396-86ae-e994bcec4a51
  spec:
    launcherCreationPolicy: WaitForWorkersReady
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
              - --tag-output
              - python
              - train.py
              image: registry.example.com/cv/horovod:0.28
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
            - image: registry.example.com/cv/horovod:0.28
              name: worker
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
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
    - lastTransitionTime: '2026-11-13T02:49:06Z'
      lastUpdateTime: '2026-11-13T02:49:06Z'
      message: MPIJob vision/r50-roce is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-13T02:49:24Z'
      lastUpdateTime: '2026-11-13T02:49:24Z'
      message: MPIJob vision/r50-roce is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-11-13T02:49:06Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-11-13T02:49:19Z'
    generation: 1
    labels:
      app: r50-roce
    name: r50-roce-launcher
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: r50-roce
      uid: 94b58993-96cc-4396-86ae-e994bcec4a51
    resourceVersion: '4574458'
    uid: 4d1a10f0-70ba-4a22-aaad-7312a0d7c553
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 4d1a10f0-70ba-4a22-aaad-7312a0d7c553
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 4d1a10f0-70ba-4a22-aaad-7312a0d7c553
          batch.kubernetes.io/job-name: r50-roce-launcher
          controller-uid: 4d1a10f0-70ba-4a22-aaad-7312a0d7c553
          job-name: r50-roce-launcher
          training.kubeflow.org/job-name: r50-roce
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
          - --tag-output
          - python
          - train.py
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
          image: registry.example.com/cv/horovod:0.28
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
        hostname: r50-roce-launcher
        restartPolicy: OnFailure
        subdomain: r50-roce
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: r50-roce-ssh
        - configMap:
            name: r50-roce-config
          name: mpi-job-config
  status:
    active: 1
    ready: 1
    startTime: '2026-11-13T02:49:19Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-13T02:49:19Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: r50-roce-launcher-
    labels:
      batch.kubernetes.io/controller-uid: 4d1a10f0-70ba-4a22-aaad-7312a0d7c553
      batch.kubernetes.io/job-name: r50-roce-launcher
      controller-uid: 4d1a10f0-70ba-4a22-aaad-7312a0d7c553
      job-name: r50-roce-launcher
      training.kubeflow.org/job-name: r50-roce
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: r50-roce-launcher-5hbt8
    namespace: vision
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: r50-roce-launcher
      uid: 4d1a10f0-70ba-4a22-aaad-7312a0d7c553
    resourceVersion: '4576144'
    uid: 306e836b-e55e-4898-902a-e5ad5eb6b14a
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
      - --tag-output
      - python
      - train.py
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
      image: registry.example.com/cv/horovod:0.28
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
    hostname: r50-roce-launcher
    nodeName: cpu-node-10
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: r50-roce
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
        secretName: r50-roce-ssh
    - configMap:
        name: r50-roce-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T02:49:22Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T02:49:20Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T02:49:23Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T02:49:23Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T02:49:20Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f200c94aad58c383525d3773baeaa33670989e52b90068fd0400273cb6e11775
      image: registry.example.com/cv/horovod:0.28
      imageID: registry.example.com/cv/horovod@sha256:eed9cf8075f5ca499a9cd0a7e17df9b2982b32f42fd594a766e9bd2b106ecd64
      lastState: {}
      name: launcher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-13T02:49:23Z'
    hostIP: 10.20.0.20
    phase: Running
    podIP: 10.42.10.86
    qosClass: Guaranteed
    startTime: '2026-11-13T02:49:20Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-13T02:49:07Z'
    labels:
      training.kubeflow.org/job-name: r50-roce
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: r50-roce-worker-0
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: r50-roce
      uid: 94b58993-96cc-4396-86ae-e994bcec4a51
    resourceVersion: '4576602'
    uid: 3776562f-44f0-49df-aef6-701754c21ea7
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/cv/horovod:0.28
      imagePullPolicy: IfNotPresent
      name: worker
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
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - r50-roce.vision.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: r50-roce-worker-0
    nodeName: gpu-node-11
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: r50-roce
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
        secretName: r50-roce-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T02:49:10Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T02:49:08Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T02:49:16Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T02:49:16Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T02:49:08Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://39d32baedd6be10a284b06a36e42f6b07734758f83c6ebe646593619fdaa8987
      image: registry.example.com/cv/horovod:0.28
      imageID: registry.example.com/cv/horovod@sha256:eed9cf8075f5ca499a9cd0a7e17df9b2982b32f42fd594a766e9bd2b106ecd64
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-13T02:49:16Z'
    hostIP: 10.20.0.21
    phase: Running
    podIP: 10.42.11.149
    qosClass: Guaranteed
    startTime: '2026-11-13T02:49:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-13T02:49:07Z'
    labels:
      training.kubeflow.org/job-name: r50-roce
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: r50-roce-worker-1
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: r50-roce
      uid: 94b58993-96cc-4396-86ae-e994bcec4a51
    resourceVersion: '4577320'
    uid: 11c151b9-1fce-4324-808d-31ceeb8b36f2
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/cv/horovod:0.28
      imagePullPolicy: IfNotPresent
      name: worker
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
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - r50-roce.vision.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: r50-roce-worker-1
    nodeName: gpu-node-15
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: r50-roce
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
        secretName: r50-roce-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T02:49:10Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T02:49:08Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T02:49:17Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T02:49:17Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T02:49:08Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://23b7633f719be261263797cef937e1f11ea05f4c702678e77ee54158188e8b07
      image: registry.example.com/cv/horovod:0.28
      imageID: registry.example.com/cv/horovod@sha256:eed9cf8075f5ca499a9cd0a7e17df9b2982b32f42fd594a766e9bd2b106ecd64
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-13T02:49:17Z'
    hostIP: 10.20.0.25
    phase: Running
    podIP: 10.42.15.47
    qosClass: Guaranteed
    startTime: '2026-11-13T02:49:08Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T02:49:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r50-roce-worker-0
    namespace: vision
    uid: 3776562f-44f0-49df-aef6-701754c21ea7
  kind: Event
  lastTimestamp: '2026-11-13T02:49:08Z'
  message: Successfully assigned vision/r50-roce-worker-0 to gpu-node-11
  metadata:
    creationTimestamp: '2026-11-13T02:49:08Z'
    name: r50-roce-worker-0.18e77af0228916a1
    namespace: vision
    resourceVersion: '4576203'
    uid: 7b5a9df4-8767-44d9-9c1a-1cc09558b3db
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T02:49:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r50-roce-worker-1
    namespace: vision
    uid: 11c151b9-1fce-4324-808d-31ceeb8b36f2
  kind: Event
  lastTimestamp: '2026-11-13T02:49:08Z'
  message: Successfully assigned vision/r50-roce-worker-1 to gpu-node-15
  metadata:
    creationTimestamp: '2026-11-13T02:49:08Z'
    name: r50-roce-worker-1.18e77af01ebaff75
    namespace: vision
    resourceVersion: '4576668'
    uid: 67220f66-4e4e-49ac-bb32-6c565d99cc8b
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T02:49:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r50-roce-worker-0
    namespace: vision
    uid: 3776562f-44f0-49df-aef6-701754c21ea7
  kind: Event
  lastTimestamp: '2026-11-13T02:49:16Z'
  message: Container image "registry.example.com/cv/horovod:0.28" already present on machine
  metadata:
    creationTimestamp: '2026-11-13T02:49:16Z'
    name: r50-roce-worker-0.18e77af1f8f7b4ff
    namespace: vision
    resourceVersion: '4576248'
    uid: 19dd15a1-adbd-4efa-8d93-777b53a8846a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T02:49:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r50-roce-worker-0
    namespace: vision
    uid: 3776562f-44f0-49df-aef6-701754c21ea7
  kind: Event
  lastTimestamp: '2026-11-13T02:49:16Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-11-13T02:49:16Z'
    name: r50-roce-worker-0.18e77af1fe6a9eb6
    namespace: vision
    resourceVersion: '4576485'
    uid: bdff7e53-4ff5-420b-9307-51d9e18e822a
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T02:49:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r50-roce-worker-0
    namespace: vision
    uid: 3776562f-44f0-49df-aef6-701754c21ea7
  kind: Event
  lastTimestamp: '2026-11-13T02:49:16Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-11-13T02:49:16Z'
    name: r50-roce-worker-0.18e77af1f6e39c96
    namespace: vision
    resourceVersion: '4576595'
    uid: d5f1932e-625f-444b-b7a0-090c86360dfc
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T02:49:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r50-roce-worker-1
    namespace: vision
    uid: 11c151b9-1fce-4324-808d-31ceeb8b36f2
  kind: Event
  lastTimestamp: '2026-11-13T02:49:17Z'
  message: Container image "registry.example.com/cv/horovod:0.28" already present on machine
  metadata:
    creationTimestamp: '2026-11-13T02:49:17Z'
    name: r50-roce-worker-1.18e77af2298ae2c0
    namespace: vision
    resourceVersion: '4576888'
    uid: 484b73c0-6aa1-4658-bc33-e181cd634365
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T02:49:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r50-roce-worker-1
    namespace: vision
    uid: 11c151b9-1fce-4324-808d-31ceeb8b36f2
  kind: Event
  lastTimestamp: '2026-11-13T02:49:17Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-11-13T02:49:17Z'
    name: r50-roce-worker-1.18e77af22efa323d
    namespace: vision
    resourceVersion: '4576972'
    uid: e7814eca-ed2c-4cb2-90f1-f7a481a0b231
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T02:49:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r50-roce-worker-1
    namespace: vision
    uid: 11c151b9-1fce-4324-808d-31ceeb8b36f2
  kind: Event
  lastTimestamp: '2026-11-13T02:49:17Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-11-13T02:49:17Z'
    name: r50-roce-worker-1.18e77af24030a316
    namespace: vision
    resourceVersion: '4577195'
    uid: fc5d2ce9-e1a8-4b87-a961-1382cbc2b67b
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T02:49:19Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: r50-roce-launcher
    namespace: vision
    uid: 4d1a10f0-70ba-4a22-aaad-7312a0d7c553
  kind: Event
  lastTimestamp: '2026-11-13T02:49:19Z'
  message: 'Created pod: r50-roce-launcher-5hbt8'
  metadata:
    creationTimestamp: '2026-11-13T02:49:19Z'
    name: r50-roce-launcher.18e77af2b1f102f3
    namespace: vision
    resourceVersion: '4574829'
    uid: e33de0d8-5cac-44c7-8b26-88e030439e8e
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T02:49:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r50-roce-launcher-5hbt8
    namespace: vision
    uid: 306e836b-e55e-4898-902a-e5ad5eb6b14a
  kind: Event
  lastTimestamp: '2026-11-13T02:49:20Z'
  message: Successfully assigned vision/r50-roce-launcher-5hbt8 to cpu-node-10
  metadata:
    creationTimestamp: '2026-11-13T02:49:20Z'
    name: r50-roce-launcher-5hbt8.18e77af2edc43ac0
    namespace: vision
    resourceVersion: '4575221'
    uid: 692b1a32-ca0f-42d7-b06c-ba5b79224df5
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T02:49:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r50-roce-launcher-5hbt8
    namespace: vision
    uid: 306e836b-e55e-4898-902a-e5ad5eb6b14a
  kind: Event
  lastTimestamp: '2026-11-13T02:49:23Z'
  message: Container image "registry.example.com/cv/horovod:0.28" already present on machine
  metadata:
    creationTimestamp: '2026-11-13T02:49:23Z'
    name: r50-roce-launcher-5hbt8.18e77af39d8a0dd5
    namespace: vision
    resourceVersion: '4575543'
    uid: 29c3ccc6-c2bf-4b91-a8e6-fd8cff8e4516
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T02:49:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r50-roce-launcher-5hbt8
    namespace: vision
    uid: 306e836b-e55e-4898-902a-e5ad5eb6b14a
  kind: Event
  lastTimestamp: '2026-11-13T02:49:23Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-11-13T02:49:23Z'
    name: r50-roce-launcher-5hbt8.18e77af39e7ca622
    namespace: vision
    resourceVersion: '4575766'
    uid: 19a4378b-2601-4745-a651-bfd9125d71cb
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T02:49:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: r50-roce-launcher-5hbt8
    namespace: vision
    uid: 306e836b-e55e-4898-902a-e5ad5eb6b14a
  kind: Event
  lastTimestamp: '2026-11-13T02:49:23Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-11-13T02:49:23Z'
    name: r50-roce-launcher-5hbt8.18e77af38ddcda87
    namespace: vision
    resourceVersion: '4575829'
    uid: 579a2a60-bbe4-41b9-bb14-71a376260a62
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-10
  type: Normal
kind: List
metadata:
  resourceVersion: ''
