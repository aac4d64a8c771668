apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-09-20T16:36:09Z'
    generation: 1
    name: allreduce-sriov
    namespace: net
    resourceVersion: '59256476'
    uid: a735ed70-7469-4c19-aa2b-0b92b985edc7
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
              - '8'
              - -bind-to
              - none
              - -map-by
              - slot
              - -x
              - LD_LIBRARY_PATH
              - -x
              - PATH
              - all_reduce_perf
              - -b
              - '8'
              - -e
              - 2G
              - -f
              - '2'
              image: registry.example.com/net/nccl-tests:2.20
              name: launcher
              resources:
                limits:
                  cpu: '1'
                  memory: 2Gi
      Worker:
        replicas: 2
        template:
          metadata:
            annotations:
              k8s.v1.cni.cncf.io/networks: sriov-net
          spec:
            containers:
            - image: registry.example.com/net/nccl-tests:2.20
              name: worker
              resources:
                limits:
                  cpu: '8'
                  intel.com/sriov: '1'
                  memory: 32Gi
                  nvidia.com/gpu: '4'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
    runPolicy:
      backoffLimit: 20
    slotsPerWorker: 4
  status:
    conditions:
    - lastTransitionTime: '2026-09-20T16:36:09Z'
      lastUpdateTime: '2026-09-20T16:36:09Z'
      message: MPIJob net/allreduce-sriov is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 1
    startTime: '2026-09-20T16:36:09Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-09-20T16:36:10Z'
    generation: 1
    labels:
      app: allreduce-sriov
    name: allreduce-sriov-launcher
    namespace: net
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: allreduce-sriov
      uid: a735ed70-7469-4c19-aa2b-0b92b985edc7
    resourceVersion: '59256657'
    uid: 66e2ca35-e1d4-4c66-82bc-d1b034e4fd0c
  spec:
    backoffLimit: 20
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 66e2ca35-e1d4-4c66-82bc-d1b034e4fd0c
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 66e2ca35-e1d4-4c66-82bc-d1b034e4fd0c
          batch.kubernetes.io/job-name: allreduce-sriov-launcher
          controller-uid: 66e2ca35-e1d4-4c66-82bc-d1b034e4fd0c
          job-name: allreduce-sriov-launcher
          training.kubeflow.org/job-name: allreduce-sriov
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - mpirun
          - --allow-run-as-root
          - -np
          - '8'
          - -bind-to
          - none
          - -map-by
          - slot
          - -x
          - LD_LIBRARY_PATH
          - -x
          - PATH
          - all_reduce_perf
          - -b
          - '8'
          - -e
          - 2G
          - -f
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
            value: '4'
          - name: NVIDIA_VISIBLE_DEVICES
          - name: NVIDIA_DRIVER_CAPABILITIES
          image: registry.example.com/net/nccl-tests:2.20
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
        hostname: allreduce-sriov-launcher
        restartPolicy: OnFailure
        subdomain: allreduce-sriov
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: allreduce-sriov-ssh
        - configMap:
            name: allreduce-sriov-config
          name: mpi-job-config
  status:
    active: 1
    ready: 0
    startTime: '2026-09-20T16:36:10Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-20T16:36:10Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: allreduce-sriov-launcher-
    labels:
      batch.kubernetes.io/controller-uid: 66e2ca35-e1d4-4c66-82bc-d1b034e4fd0c
      batch.kubernetes.io/job-name: allreduce-sriov-launcher
      controller-uid: 66e2ca35-e1d4-4c66-82bc-d1b034e4fd0c
      job-name: allreduce-sriov-launcher
      training.kubeflow.org/job-name: allreduce-sriov
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: allreduce-sriov-launcher-skv7j
    namespace: net
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: allreduce-sriov-launcher
      uid: 66e2ca35-e1d4-4c66-82bc-d1b034e4fd0c
    resourceVersion: '59258610'
    uid: 4b4bf2e5-f925-461e-9af4-933e9cc00848
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '8'
      - -bind-to
      - none
      - -map-by
      - slot
      - -x
      - LD_LIBRARY_PATH
      - -x
      - PATH
      - all_reduce_perf
      - -b
      - '8'
      - -e
      - 2G
      - -f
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
        value: '4'
      - name: NVIDIA_VISIBLE_DEVICES
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/net/nccl-tests:2.20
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
    hostname: allreduce-sriov-launcher
    nodeName: cpu-node-20
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: allreduce-sriov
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
        secretName: allreduce-sriov-ssh
    - configMap:
        name: allreduce-sriov-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T16:36:13Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T16:36:11Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T16:47:13Z'
      message: 'containers with unready status: [launcher]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T16:47:13Z'
      message: 'containers with unready status: [launcher]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T16:36:11Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://609caa7a8dbc88b4cef0d033f5e800b7146322cc39c2f1181f8c6259a3a88dba
      image: registry.example.com/net/nccl-tests:2.20
      imageID: registry.example.com/net/nccl-tests@sha256:79011928237451ab56f897e447c1bb7534f1c9b09f2135f53426b74c0281785d
      lastState:
        terminated:
          containerID: containerd://609caa7a8dbc88b4cef0d033f5e800b7146322cc39c2f1181f8c6259a3a88dba
          exitCode: 255
          finishedAt: '2026-09-20T16:47:13Z'
          reason: Error
          startedAt: '2026-09-20T16:47:11Z'
      name: launcher
      ready: false
      restartCount: 7
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=launcher pod=allreduce-sriov-launcher-skv7j_net(4b4bf2e5-f925-461e-9af4-933e9cc00848)
          reason: CrashLoopBackOff
    hostIP: 10.20.0.30
    phase: Running
    podIP: 10.42.20.42
    qosClass: Guaranteed
    startTime: '2026-09-20T16:36:11Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      k8s.v1.cni.cncf.io/networks: sriov-net
    creationTimestamp: '2026-09-20T16:36:10Z'
    labels:
      training.kubeflow.org/job-name: allreduce-sriov
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: allreduce-sriov-worker-0
    namespace: net
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: allreduce-sriov
      uid: a735ed70-7469-4c19-aa2b-0b92b985edc7
    resourceVersion: '59259864'
    uid: d89985de-929d-4d17-9921-9d93ba9e2778
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/net/nccl-tests:2.20
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          intel.com/sriov: '1'
          memory: 32Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '8'
          intel.com/sriov: '1'
          memory: 32Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - allreduce-sriov.net.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: allreduce-sriov-worker-0
    nodeName: gpu-node-23
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: allreduce-sriov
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
        secretName: allreduce-sriov-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T16:36:13Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T16:36:11Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T16:36:19Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T16:36:19Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T16:36:11Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://6f59b32595a284794a7286723db20f3353779b09e012c93f8f7d8251aa17f087
      image: registry.example.com/net/nccl-tests:2.20
      imageID: registry.example.com/net/nccl-tests@sha256:79011928237451ab56f897e447c1bb7534f1c9b09f2135f53426b74c0281785d
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-20T16:36:19Z'
    hostIP: 10.20.0.33
    phase: Running
    podIP: 10.42.23.15
    qosClass: Guaranteed
    startTime: '2026-09-20T16:36:11Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      k8s.v1.cni.cncf.io/networks: sriov-net
    creationTimestamp: '2026-09-20T16:36:10Z'
    labels:
      training.kubeflow.org/job-name: allreduce-sriov
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: allreduce-sriov-worker-1
    namespace: net
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: allreduce-sriov
      uid: a735ed70-7469-4c19-aa2b-0b92b985edc7
    resourceVersion: '59260563'
    uid: 55bdab5c-ae69-4ada-9c64-817b218de13e
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/net/nccl-tests:2.20
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          intel.com/sriov: '1'
          memory: 32Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '8'
          intel.com/sriov: '1'
          memory: 32Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - allreduce-sriov.net.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: allreduce-sriov-worker-1
    nodeName: gpu-node-27
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: allreduce-sriov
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
        secretName: allreduce-sriov-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T16:36:11Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T16:36:11Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T16:36:11Z'
      message: 'containers with unready status: [worker]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T16:36:11Z'
      message: 'containers with unready status: [worker]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-20T16:36:11Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/net/nccl-tests:2.20
      imageID: ''
      lastState: {}
      name: worker
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
    hostIP: 10.20.0.37
    phase: Pending
    qosClass: Guaranteed
    startTime: '2026-09-20T16:36:11Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T16:36:10Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: allreduce-sriov-launcher
    namespace: net
    uid: 66e2ca35-e1d4-4c66-82bc-d1b034e4fd0c
  kind: Event
  lastTimestamp: '2026-09-20T16:36:10Z'
  message: 'Created pod: allreduce-sriov-launcher-skv7j'
  metadata:
    creationTimestamp: '2026-09-20T16:36:10Z'
    name: allreduce-sriov-launcher.18d714baf3ac8869
    namespace: net
    resourceVersion: '59257034'
    uid: 071b7f09-0565-4a64-b5f1-44e69df43359
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T16:36:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: allreduce-sriov-launcher-skv7j
    namespace: net
    uid: 4b4bf2e5-f925-461e-9af4-933e9cc00848
  kind: Event
  lastTimestamp: '2026-09-20T16:36:11Z'
  message: Successfully assigned net/allreduce-sriov-launcher-skv7j to cpu-node-20
  metadata:
    creationTimestamp: '2026-09-20T16:36:11Z'
    name: allreduce-sriov-launcher-skv7j.18d714bb3fea28d4
    namespace: net
    resourceVersion: '59257876'
    uid: aab806d6-908e-43f5-aa9d-85b2915361d2
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T16:36:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: allreduce-sriov-worker-0
    namespace: net
    uid: d89985de-929d-4d17-9921-9d93ba9e2778
  kind: Event
  lastTimestamp: '2026-09-20T16:36:11Z'
  message: Successfully assigned net/allreduce-sriov-worker-0 to gpu-node-23
  metadata:
    creationTimestamp: '2026-09-20T16:36:11Z'
    name: allreduce-sriov-worker-0.18d714bb374a2264
    namespace: net
    resourceVersion: '59258918'
    uid: 599ee948-a68b-4251-ad44-dba83c4cac20
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T16:36:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: allreduce-sriov-worker-1
    namespace: net
    uid: 55bdab5c-ae69-4ada-9c64-817b218de13e
  kind: Event
  lastTimestamp: '2026-09-20T16:36:11Z'
  message: Successfully assigned net/allreduce-sriov-worker-1 to gpu-node-27
  metadata:
    creationTimestamp: '2026-09-20T16:36:11Z'
    name: allreduce-sriov-worker-1.18d714bb35fa6108
    namespace: net
    resourceVersion: '59260249'
    uid: 63522999-f6da-4a56-9388-013e568156a7
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T16:36:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: allreduce-sriov-worker-0
    namespace: net
    uid: d89985de-929d-4d17-9921-9d93ba9e2778
  kind: Event
  lastTimestamp: '2026-09-20T16:36:19Z'
  message: Container image "registry.example.com/net/nccl-tests:2.20" already present on machine
  metadata:
    creationTimestamp: '2026-09-20T16:36:19Z'
    name: allreduce-sriov-worker-0.18d714bd16b8744c
    namespace: net
    resourceVersion: '59259105'
    uid: 7f623034-40ae-4934-a125-4d233f94af55
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T16:36:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: allreduce-sriov-worker-0
    namespace: net
    uid: d89985de-929d-4d17-9921-9d93ba9e2778
  kind: Event
  lastTimestamp: '2026-09-20T16:36:19Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-09-20T16:36:19Z'
    name: allreduce-sriov-worker-0.18d714bd08556aef
    namespace: net
    resourceVersion: '59259330'
    uid: 089950f6-0816-4ba2-b3fb-cf3e99e0413c
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-20T16:36:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: allreduce-sriov-worker-0
    namespace: net
    uid: d89985de-929d-4d17-9921-9d93ba9e2778
  kind: Event
  lastTimestamp: '2026-09-20T16:36:19Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-09-20T16:36:19Z'
    name: allreduce-sriov-worker-0.18d714bd23783104
    namespace: net
    resourceVersion: '59259589'
    uid: 1bc35327-9e5f-4e6c-a03a-c6954dd061ae
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Normal
- apiVersion: v1
  count: 8
  firstTimestamp: '2026-09-20T16:36:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: allreduce-sriov-launcher-skv7j
    namespace: net
    uid: 4b4bf2e5-f925-461e-9af4-933e9cc00848
  kind: Event
  lastTimestamp: '2026-09-20T16:47:11Z'
  message: Container image "registry.example.com/net/nccl-tests:2.20" already present on machine
  metadata:
    creationTimestamp: '2026-09-20T16:36:14Z'
    name: allreduce-sriov-launcher-skv7j.18d714bbf29fb706
    namespace: net
    resourceVersion: '59257955'
    uid: c0392693-dc3a-4021-a933-5c9a4ca9fe63
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-20
  type: Normal
- apiVersion: v1
  count: 8
  firstTimestamp: '2026-09-20T16:36:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: allreduce-sriov-launcher-skv7j
    namespace: net
    uid: 4b4bf2e5-f925-461e-9af4-933e9cc00848
  kind: Event
  lastTimestamp: '2026-09-20T16:47:11Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-09-20T16:36:14Z'
    name: allreduce-sriov-launcher-skv7j.18d714bbe0e99f30
    namespace: net
    resourceVersion: '59258353'
    uid: 48639ff7-8e9b-4def-946b-ecd38a487f16
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-20
  type: Normal
- apiVersion: v1
  count: 8
  firstTimestamp: '2026-09-20T16:36:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: allreduce-sriov-launcher-skv7j
    namespace: net
    uid: 4b4bf2e5-f925-461e-9af4-933e9cc00848
  kind: Event
  lastTimestamp: '2026-09-20T16:47:11Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-09-20T16:36:14Z'
    name: allreduce-sriov-launcher-skv7j.18d714bbf8058162
    namespace: net
    resourceVersion: '59258439'
    uid: 7a56ead5-88c0-4190-b7b3-15a3ea2e4d22
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-20
  type: Normal
- apiVersion: v1
  count: 57
  firstTimestamp: '2026-09-20T16:36:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: allreduce-sriov-worker-1
    namespace: net
    uid: 55bdab5c-ae69-4ada-9c64-817b218de13e
  kind: Event
  lastTimestamp: '2026-09-20T16:48:39Z'
  message: Pod sandbox changed, it will be killed and re-created.
  metadata:
    creationTimestamp: '2026-09-20T16:36:16Z'
    name: allreduce-sriov-worker-1.18d714bc703e80e6
    namespace: net
    resourceVersion: '59257452'
    uid: b3b385d2-5c14-4334-9880-4e01851c9472
  reason: SandboxChanged
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-27
  type: Normal
- apiVersion: v1
  count: 58
  firstTimestamp: '2026-09-20T16:36:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: allreduce-sriov-worker-1
    namespace: net
    uid: 55bdab5c-ae69-4ada-9c64-817b218de13e
  kind: Event
  lastTimestamp: '2026-09-20T16:48:40Z'
  message: '(combined from similar events): Failed create pod sandbox: rpc error: code = Unknown desc = [failed to set up
    sandbox container "43c86f94c522e82fadc09aa124cc74f77233ab1d61fab6ea0d9277921b83623e" network for pod "allreduce-sriov-worker-1":
    NetworkPlugin cni failed to set up pod "allreduce-sriov-worker-1_net" network: netplugin failed but error parsing its
    diagnostic message "": unexpected end of JSON input, failed to clean up sandbox container "43c86f94c522e82fadc09aa124cc74f77233ab1d61fab6ea0d9277921b83623e"
    network for pod "allreduce-sriov-worker-1": NetworkPlugin cni failed to teardown pod "allreduce-sriov-worker-1_net" network:
    netplugin failed but error parsing its diagnostic message "": unexpected end of JSON input]'
  metadata:
    creationTimestamp: '2026-09-20T16:36:14Z'
    name: allreduce-sriov-worker-1.18d714bbe2e0e226
    namespace: net
    resourceVersion: '59257255'
    uid: 631200c5-151e-44d7-8999-01db4c4d9713
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-27
  type: Warning
- apiVersion: v1
  count: 28
  firstTimestamp: '2026-09-20T16:36:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: allreduce-sriov-launcher-skv7j
    namespace: net
    uid: 4b4bf2e5-f925-461e-9af4-933e9cc00848
  kind: Event
  lastTimestamp: '2026-09-20T16:48:42Z'
  message: Back-off restarting failed container launcher in pod allreduce-sriov-launcher-skv7j_net(4b4bf2e5-f925-461e-9af4-933e9cc00848)
  metadata:
    creationTimestamp: '2026-09-20T16:36:39Z'
    name: allreduce-sriov-launcher-skv7j.18d714c1b99f7845
    namespace: net
    resourceVersion: '59257654'
    uid: 1724d4a7-229a-4745-9941-830491e00168
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-20
  type: Warning
kind: List
metadata:
  resourceVersion: ''
