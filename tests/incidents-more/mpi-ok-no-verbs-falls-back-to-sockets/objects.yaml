apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-10-27T11:01:43Z'
    generation: 1
    name: ner-hvd
    namespace: nlp
    resourceVersion: '3624946'
    uid: 19cec7df-bedb-4612-a6f2-e03f372d5ce0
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
              - '2'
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
              - train.py
              image: registry.example.com/nlp/horovod:0.19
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
            - image: registry.example.com/nlp/horovod:0.19
              name: worker
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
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
    - lastTransitionTime: '2026-10-27T11:01:43Z'
      lastUpdateTime: '2026-10-27T11:01:43Z'
      message: MPIJob nlp/ner-hvd is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-27T11:02:01Z'
      lastUpdateTime: '2026-10-27T11:02:01Z'
      message: MPIJob nlp/ner-hvd is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-10-27T11:01:43Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-10-27T11:01:56Z'
    generation: 1
    labels:
      app: ner-hvd
    name: ner-hvd-launcher
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: ner-hvd
      uid: 19cec7df-bedb-4612-a6f2-e03f372d5ce0
    resourceVersion: '3625122'
    uid: cfd41043-7ea8-4cc6-841f-8372dfad4a64
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: cfd41043-7ea8-4cc6-841f-8372dfad4a64
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: cfd41043-7ea8-4cc6-841f-8372dfad4a64
          batch.kubernetes.io/job-name: ner-hvd-launcher
          controller-uid: cfd41043-7ea8-4cc6-841f-8372dfad4a64
          job-name: ner-hvd-launcher
          training.kubeflow.org/job-name: ner-hvd
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - mpirun
          - --allow-run-as-root
          - -np
          - '2'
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
            value: '1'
          - name: NVIDIA_VISIBLE_DEVICES
          - name: NVIDIA_DRIVER_CAPABILITIES
          image: registry.example.com/nlp/horovod:0.19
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
        hostname: ner-hvd-launcher
        restartPolicy: OnFailure
        subdomain: ner-hvd
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: ner-hvd-ssh
        - configMap:
            name: ner-hvd-config
          name: mpi-job-config
  status:
    active: 1
    ready: 1
    startTime: '2026-10-27T11:01:56Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-27T11:01:56Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: ner-hvd-launcher-
    labels:
      batch.kubernetes.io/controller-uid: cfd41043-7ea8-4cc6-841f-8372dfad4a64
      batch.kubernetes.io/job-name: ner-hvd-launcher
      controller-uid: cfd41043-7ea8-4cc6-841f-8372dfad4a64
      job-name: ner-hvd-launcher
      training.kubeflow.org/job-name: ner-hvd
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: ner-hvd-launcher-brsl5
    namespace: nlp
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: ner-hvd-launcher
      uid: cfd41043-7ea8-4cc6-841f-8372dfad4a64
    resourceVersion: '3626625'
    uid: 681bc6d4-fe39-48fd-87aa-c8c2cd656ec0
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '2'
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
        value: '1'
      - name: NVIDIA_VISIBLE_DEVICES
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/nlp/horovod:0.19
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
    hostname: ner-hvd-launcher
    nodeName: cpu-node-13
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: ner-hvd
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
        secretName: ner-hvd-ssh
    - configMap:
        name: ner-hvd-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T11:01:59Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T11:01:57Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T11:02:05Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T11:02:05Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T11:01:57Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://a989f2934d7a5b1dd984a2eb81112b4ad902fa630a8ea0124964828246d1bc51
      image: registry.example.com/nlp/horovod:0.19
      imageID: registry.example.com/nlp/horovod@sha256:ea32d64b2e3c1d236dc34bb51ac8eb6d903f1206ecf7497bceba7446933d0275
      lastState:
        terminated:
          containerID: containerd://4999d6d5aefdefe60ea8cec21b34e2be3082c047f808ec386b7bfde82bad1413
          exitCode: 255
          finishedAt: '2026-10-27T11:02:03Z'
          reason: Error
          startedAt: '2026-10-27T11:02:00Z'
      name: launcher
      ready: true
      restartCount: 1
      started: true
      state:
        running:
          startedAt: '2026-10-27T11:02:05Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.93
    qosClass: Guaranteed
    startTime: '2026-10-27T11:01:57Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-27T11:01:44Z'
    labels:
      training.kubeflow.org/job-name: ner-hvd
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: ner-hvd-worker-0
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: ner-hvd
      uid: 19cec7df-bedb-4612-a6f2-e03f372d5ce0
    resourceVersion: '3627802'
    uid: 9402307d-99d8-4c57-a60d-b498033e434e
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/nlp/horovod:0.19
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - ner-hvd.nlp.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: ner-hvd-worker-0
    nodeName: gpu-node-17
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: ner-hvd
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
        secretName: ner-hvd-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T11:01:47Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T11:01:45Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T11:01:53Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T11:01:53Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T11:01:45Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://78a922393c009d85ff04d13b7424dc8d3689e3645982f62906a7fcfd582d33ee
      image: registry.example.com/nlp/horovod:0.19
      imageID: registry.example.com/nlp/horovod@sha256:ea32d64b2e3c1d236dc34bb51ac8eb6d903f1206ecf7497bceba7446933d0275
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-27T11:01:53Z'
    hostIP: 10.20.0.27
    phase: Running
    podIP: 10.42.17.133
    qosClass: Guaranteed
    startTime: '2026-10-27T11:01:45Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-27T11:01:44Z'
    labels:
      training.kubeflow.org/job-name: ner-hvd
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: ner-hvd-worker-1
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: ner-hvd
      uid: 19cec7df-bedb-4612-a6f2-e03f372d5ce0
    resourceVersion: '3629238'
    uid: ed2bf87d-8204-46aa-a565-716b0e540d53
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/nlp/horovod:0.19
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - ner-hvd.nlp.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: ner-hvd-worker-1
    nodeName: gpu-node-21
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: ner-hvd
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
        secretName: ner-hvd-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T11:01:47Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T11:01:45Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T11:01:54Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T11:01:54Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T11:01:45Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://54deeee9837251eae5df0f7c362191db33a9935edba3134abab7e33c6f16f1df
      image: registry.example.com/nlp/horovod:0.19
      imageID: registry.example.com/nlp/horovod@sha256:ea32d64b2e3c1d236dc34bb51ac8eb6d903f1206ecf7497bceba7446933d0275
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-27T11:01:54Z'
    hostIP: 10.20.0.31
    phase: Running
    podIP: 10.42.21.48
    qosClass: Guaranteed
    startTime: '2026-10-27T11:01:45Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-27T11:01:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ner-hvd-worker-0
    namespace: nlp
    uid: 9402307d-99d8-4c57-a60d-b498033e434e
  kind: Event
  lastTimestamp: '2026-10-27T11:01:45Z'
  message: Successfully assigned nlp/ner-hvd-worker-0 to gpu-node-17
  metadata:
    creationTimestamp: '2026-10-27T11:01:45Z'
    name: ner-hvd-worker-0.18e25df439e53ec0
    namespace: nlp
    resourceVersion: '3626996'
    uid: 4b1cfb4e-2c9d-4480-b70a-88e819338c41
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-27T11:01:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ner-hvd-worker-1
    namespace: nlp
    uid: ed2bf87d-8204-46aa-a565-716b0e540d53
  kind: Event
  lastTimestamp: '2026-10-27T11:01:45Z'
  message: Successfully assigned nlp/ner-hvd-worker-1 to gpu-node-21
  metadata:
    creationTimestamp: '2026-10-27T11:01:45Z'
    name: ner-hvd-worker-1.18e25df44839103a
    namespace: nlp
    resourceVersion: '3628075'
    uid: e10675ad-f477-40a3-839c-ea8dddde6b05
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-27T11:01:53Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ner-hvd-worker-0
    namespace: nlp
    uid: 9402307d-99d8-4c57-a60d-b498033e434e
  kind: Event
  lastTimestamp: '2026-10-27T11:01:53Z'
  message: Container image "registry.example.com/nlp/horovod:0.19" already present on machine
  metadata:
    creationTimestamp: '2026-10-27T11:01:53Z'
    name: ner-hvd-worker-0.18e25df61cdbb039
    namespace: nlp
    resourceVersion: '3627168'
    uid: 1e807e64-d007-4118-aecd-d8b8ffa7521a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-27T11:01:53Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ner-hvd-worker-0
    namespace: nlp
    uid: 9402307d-99d8-4c57-a60d-b498033e434e
  kind: Event
  lastTimestamp: '2026-10-27T11:01:53Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-10-27T11:01:53Z'
    name: ner-hvd-worker-0.18e25df6145d7a90
    namespace: nlp
    resourceVersion: '3627340'
    uid: e2a6cef3-d51d-42e4-806e-5305ef8d983b
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-27T11:01:53Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ner-hvd-worker-0
    namespace: nlp
    uid: 9402307d-99d8-4c57-a60d-b498033e434e
  kind: Event
  lastTimestamp: '2026-10-27T11:01:53Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-10-27T11:01:53Z'
    name: ner-hvd-worker-0.18e25df627898c1b
    namespace: nlp
    resourceVersion: '3627448'
    uid: 40beadcc-721d-4731-b934-36e84e437911
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-27T11:01:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ner-hvd-worker-1
    namespace: nlp
    uid: ed2bf87d-8204-46aa-a565-716b0e540d53
  kind: Event
  lastTimestamp: '2026-10-27T11:01:54Z'
  message: Container image "registry.example.com/nlp/horovod:0.19" already present on machine
  metadata:
    creationTimestamp: '2026-10-27T11:01:54Z'
    name: ner-hvd-worker-1.18e25df64d14142f
    namespace: nlp
    resourceVersion: '3628469'
    uid: 1c1ae41a-dc44-4001-8a4d-d5c1d046d3b5
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-27T11:01:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ner-hvd-worker-1
    namespace: nlp
    uid: ed2bf87d-8204-46aa-a565-716b0e540d53
  kind: Event
  lastTimestamp: '2026-10-27T11:01:54Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-10-27T11:01:54Z'
    name: ner-hvd-worker-1.18e25df65528fe54
    namespace: nlp
    resourceVersion: '3628851'
    uid: 82eae3ec-03df-4998-885d-25a0e22486df
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-27T11:01:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ner-hvd-worker-1
    namespace: nlp
    uid: ed2bf87d-8204-46aa-a565-716b0e540d53
  kind: Event
  lastTimestamp: '2026-10-27T11:01:54Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-10-27T11:01:54Z'
    name: ner-hvd-worker-1.18e25df663728bcc
    namespace: nlp
    resourceVersion: '3629144'
    uid: 2d4b61ec-f3bf-4ea2-888f-11cd74bd89b6
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-27T11:01:56Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: ner-hvd-launcher
    namespace: nlp
    uid: cfd41043-7ea8-4cc6-841f-8372dfad4a64
  kind: Event
  lastTimestamp: '2026-10-27T11:01:56Z'
  message: 'Created pod: ner-hvd-launcher-brsl5'
  metadata:
    creationTimestamp: '2026-10-27T11:01:56Z'
    name: ner-hvd-launcher.18e25df6dd1881fc
    namespace: nlp
    resourceVersion: '3625576'
    uid: 2d2b2c1f-3d3d-4073-9ce3-32e3605316e7
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-27T11:01:57Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ner-hvd-launcher-brsl5
    namespace: nlp
    uid: 681bc6d4-fe39-48fd-87aa-c8c2cd656ec0
  kind: Event
  lastTimestamp: '2026-10-27T11:01:57Z'
  message: Successfully assigned nlp/ner-hvd-launcher-brsl5 to cpu-node-13
  metadata:
    creationTimestamp: '2026-10-27T11:01:57Z'
    name: ner-hvd-launcher-brsl5.18e25df717311306
    namespace: nlp
    resourceVersion: '3625925'
    uid: 2b2a50ea-e40a-459d-b676-f7f4fe7d9b9a
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-10-27T11:02:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ner-hvd-launcher-brsl5
    namespace: nlp
    uid: 681bc6d4-fe39-48fd-87aa-c8c2cd656ec0
  kind: Event
  lastTimestamp: '2026-10-27T11:02:05Z'
  message: Container image "registry.example.com/nlp/horovod:0.19" already present on machine
  metadata:
    creationTimestamp: '2026-10-27T11:02:00Z'
    name: ner-hvd-launcher-brsl5.18e25df7ba1b954c
    namespace: nlp
    resourceVersion: '3626325'
    uid: 38d23922-e664-4f30-98d3-545560edb82b
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-10-27T11:02:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ner-hvd-launcher-brsl5
    namespace: nlp
    uid: 681bc6d4-fe39-48fd-87aa-c8c2cd656ec0
  kind: Event
  lastTimestamp: '2026-10-27T11:02:05Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-10-27T11:02:00Z'
    name: ner-hvd-launcher-brsl5.18e25df7ccdbf382
    namespace: nlp
    resourceVersion: '3626372'
    uid: b50d300b-a8a1-4ce8-97ec-dcfc7bf2e296
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-10-27T11:02:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ner-hvd-launcher-brsl5
    namespace: nlp
    uid: 681bc6d4-fe39-48fd-87aa-c8c2cd656ec0
  kind: Event
  lastTimestamp: '2026-10-27T11:02:05Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-10-27T11:02:00Z'
    name: ner-hvd-launcher-brsl5.18e25df7b228b8bd
    namespace: nlp
    resourceVersion: '3626500'
    uid: 217e768d-86e5-42be-ae9a-b9f0476254dc
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
kind: List
metadata:
  resourceVersion: ''
