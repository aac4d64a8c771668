apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-10-18T02:36:42Z'
    generation: 1
    name: cutn-contract
    namespace: quantum
    resourceVersion: '88762854'
    uid: 23987c26-b4fd-4925-946a-5346a5279d74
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
              - '3'
              - python
              - /examples/contract_mpi.py
              image: registry.example.com/quantum/appliance:22.11
              name: launcher
              resources:
                limits:
                  cpu: '1'
                  memory: 2Gi
      Worker:
        replicas: 3
        template:
          spec:
            containers:
            - image: registry.example.com/quantum/appliance:22.11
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
    runPolicy:
      cleanPodPolicy: Running
    slotsPerWorker: 1
  status:
    conditions:
    - lastTransitionTime: '2026-10-18T02:36:42Z'
      lastUpdateTime: '2026-10-18T02:36:42Z'
      message: MPIJob quantum/cutn-contract is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-18T02:36:55Z'
      lastUpdateTime: '2026-10-18T02:36:55Z'
      message: MPIJob quantum/cutn-contract is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 3
    startTime: '2026-10-18T02:36:42Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-10-18T02:36:43Z'
    generation: 1
    labels:
      app: cutn-contract
    name: cutn-contract-launcher
    namespace: quantum
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: cutn-contract
      uid: 23987c26-b4fd-4925-946a-5346a5279d74
    resourceVersion: '88763136'
    uid: f03d9d67-d253-42bb-a091-ef57ff2d887b
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: f03d9d67-d253-42bb-a091-ef57ff2d887b
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: f03d9d67-d253-42bb-a091-ef57ff2d887b
          batch.kubernetes.io/job-name: cutn-contract-launcher
          controller-uid: f03d9d67-d253-42bb-a091-ef57ff2d887b
          job-name: cutn-contract-launcher
          training.kubeflow.org/job-name: cutn-contract
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - mpirun
          - --allow-run-as-root
          - -np
          - '3'
          - python
          - /examples/contract_mpi.py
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
          image: registry.example.com/quantum/appliance:22.11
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
        hostname: cutn-contract-launcher
        restartPolicy: OnFailure
        subdomain: cutn-contract
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: cutn-contract-ssh
        - configMap:
            name: cutn-contract-config
          name: mpi-job-config
  status:
    active: 1
    ready: 0
    startTime: '2026-10-18T02:36:43Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-18T02:36:43Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: cutn-contract-launcher-
    labels:
      batch.kubernetes.io/controller-uid: f03d9d67-d253-42bb-a091-ef57ff2d887b
      batch.kubernetes.io/job-name: cutn-contract-launcher
      controller-uid: f03d9d67-d253-42bb-a091-ef57ff2d887b
      job-name: cutn-contract-launcher
      training.kubeflow.org/job-name: cutn-contract
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: cutn-contract-launcher-xj9ks
    namespace: quantum
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: cutn-contract-launcher
      uid: f03d9d67-d253-42bb-a091-ef57ff2d887b
    resourceVersion: '88764647'
    uid: 221e8ad0-a970-4e91-9d2b-63bcbffc1593
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '3'
      - python
      - /examples/contract_mpi.py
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
      image: registry.example.com/quantum/appliance:22.11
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
    hostname: cutn-contract-launcher
    nodeName: cpu-node-07
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: cutn-contract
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
        secretName: cutn-contract-ssh
    - configMap:
        name: cutn-contract-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T02:36:46Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T02:36:44Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T02:39:47Z'
      message: 'containers with unready status: [launcher]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T02:39:47Z'
      message: 'containers with unready status: [launcher]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T02:36:44Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://dc47c2643ccebb4140779f0bc2395667f0660c57492fd995fbfcec26a8aaca0f
      image: registry.example.com/quantum/appliance:22.11
      imageID: registry.example.com/quantum/appliance@sha256:3e694c9e5822a3847d8d672eac6e66c6c6ab67758f1b9979b809d0803b78ba18
      lastState:
        terminated:
          containerID: containerd://dc47c2643ccebb4140779f0bc2395667f0660c57492fd995fbfcec26a8aaca0f
          exitCode: 127
          finishedAt: '2026-10-18T02:39:47Z'
          reason: Error
          startedAt: '2026-10-18T02:39:45Z'
      name: launcher
      ready: false
      restartCount: 5
      started: false
      state:
        waiting:
          message: back-off 2m40s restarting failed container=launcher pod=cutn-contract-launcher-xj9ks_quantum(221e8ad0-a970-4e91-9d2b-63bcbffc1593)
          reason: CrashLoopBackOff
    hostIP: 10.20.0.17
    phase: Running
    podIP: 10.42.7.48
    qosClass: Guaranteed
    startTime: '2026-10-18T02:36:44Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-18T02:36:43Z'
    labels:
      training.kubeflow.org/job-name: cutn-contract
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: cutn-contract-worker-0
    namespace: quantum
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: cutn-contract
      uid: 23987c26-b4fd-4925-946a-5346a5279d74
    resourceVersion: '88765565'
    uid: 8f3436a4-80f8-4ca4-bff9-2a18ddedfc9a
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/quantum/appliance:22.11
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
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - cutn-contract.quantum.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: cutn-contract-worker-0
    nodeName: gpu-node-09
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: cutn-contract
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
        secretName: cutn-contract-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T02:36:46Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T02:36:44Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T02:36:52Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T02:36:52Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T02:36:44Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5b2161ee58434a83371ff290ddba4050e7399f6d852c3757417e0af11e0e125f
      image: registry.example.com/quantum/appliance:22.11
      imageID: registry.example.com/quantum/appliance@sha256:3e694c9e5822a3847d8d672eac6e66c6c6ab67758f1b9979b809d0803b78ba18
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-18T02:36:52Z'
    hostIP: 10.20.0.19
    phase: Running
    podIP: 10.42.9.58
    qosClass: Guaranteed
    startTime: '2026-10-18T02:36:44Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-18T02:36:43Z'
    labels:
      training.kubeflow.org/job-name: cutn-contract
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: cutn-contract-worker-1
    namespace: quantum
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: cutn-contract
      uid: 23987c26-b4fd-4925-946a-5346a5279d74
    resourceVersion: '88766375'
    uid: 0ef50637-0104-47b0-9a22-da4df1133cef
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/quantum/appliance:22.11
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
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - cutn-contract.quantum.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: cutn-contract-worker-1
    nodeName: gpu-node-10
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: cutn-contract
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
        secretName: cutn-contract-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T02:36:46Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T02:36:44Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T02:36:53Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T02:36:53Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T02:36:44Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://bc3ad3fd7ee52a72403bf88eec9dc149565e726a71fd821b863a27d9cacb73cf
      image: registry.example.com/quantum/appliance:22.11
      imageID: registry.example.com/quantum/appliance@sha256:3e694c9e5822a3847d8d672eac6e66c6c6ab67758f1b9979b809d0803b78ba18
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-18T02:36:53Z'
    hostIP: 10.20.0.20
    phase: Running
    podIP: 10.42.10.37
    qosClass: Guaranteed
    startTime: '2026-10-18T02:36:44Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-18T02:36:43Z'
    labels:
      training.kubeflow.org/job-name: cutn-contract
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '2'
    name: cutn-contract-worker-2
    namespace: quantum
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: cutn-contract
      uid: 23987c26-b4fd-4925-946a-5346a5279d74
    resourceVersion: '88767207'
    uid: eb5b42ba-886b-4454-a495-dced18ecdb33
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/quantum/appliance:22.11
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
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - cutn-contract.quantum.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: cutn-contract-worker-2
    nodeName: gpu-node-14
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: cutn-contract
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
        secretName: cutn-contract-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T02:36:46Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T02:36:44Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T02:36:54Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T02:36:54Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T02:36:44Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://000d7c9cb850c580d2d69caca73ed25e0cbe3c03df40a1e74b90fb773a7c3920
      image: registry.example.com/quantum/appliance:22.11
      imageID: registry.example.com/quantum/appliance@sha256:3e694c9e5822a3847d8d672eac6e66c6c6ab67758f1b9979b809d0803b78ba18
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-18T02:36:54Z'
    hostIP: 10.20.0.24
    phase: Running
    podIP: 10.42.14.233
    qosClass: Guaranteed
    startTime: '2026-10-18T02:36:44Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T02:36:43Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: cutn-contract-launcher
    namespace: quantum
    uid: f03d9d67-d253-42bb-a091-ef57ff2d887b
  kind: Event
  lastTimestamp: '2026-10-18T02:36:43Z'
  message: 'Created pod: cutn-contract-launcher-xj9ks'
  metadata:
    creationTimestamp: '2026-10-18T02:36:43Z'
    name: cutn-contract-launcher.18df7f2bf3cd7753
    namespace: quantum
    resourceVersion: '88763227'
    uid: 9f4b43fb-5db9-48e5-b5ff-bb9caefeb486
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T02:36:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cutn-contract-launcher-xj9ks
    namespace: quantum
    uid: 221e8ad0-a970-4e91-9d2b-63bcbffc1593
  kind: Event
  lastTimestamp: '2026-10-18T02:36:44Z'
  message: Successfully assigned quantum/cutn-contract-launcher-xj9ks to cpu-node-07
  metadata:
    creationTimestamp: '2026-10-18T02:36:44Z'
    name: cutn-contract-launcher-xj9ks.18df7f2c307babdb
    namespace: quantum
    resourceVersion: '88763737'
    uid: 277dd700-bc4c-488f-8c5c-43264f0ae1ef
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T02:36:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cutn-contract-worker-0
    namespace: quantum
    uid: 8f3436a4-80f8-4ca4-bff9-2a18ddedfc9a
  kind: Event
  lastTimestamp: '2026-10-18T02:36:44Z'
  message: Successfully assigned quantum/cutn-contract-worker-0 to gpu-node-09
  metadata:
    creationTimestamp: '2026-10-18T02:36:44Z'
    name: cutn-contract-worker-0.18df7f2c1615a611
    namespace: quantum
    resourceVersion: '88764826'
    uid: ebd6854c-494c-4144-b9ff-49f00779e521
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T02:36:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cutn-contract-worker-1
    namespace: quantum
    uid: 0ef50637-0104-47b0-9a22-da4df1133cef
  kind: Event
  lastTimestamp: '2026-10-18T02:36:44Z'
  message: Successfully assigned quantum/cutn-contract-worker-1 to gpu-node-10
  metadata:
    creationTimestamp: '2026-10-18T02:36:44Z'
    name: cutn-contract-worker-1.18df7f2c2b4c8da1
    namespace: quantum
    resourceVersion: '88765587'
    uid: f99cc7c3-4f09-41ee-a86b-3242b3de539e
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T02:36:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cutn-contract-worker-2
    namespace: quantum
    uid: eb5b42ba-886b-4454-a495-dced18ecdb33
  kind: Event
  lastTimestamp: '2026-10-18T02:36:44Z'
  message: Successfully assigned quantum/cutn-contract-worker-2 to gpu-node-14
  metadata:
    creationTimestamp: '2026-10-18T02:36:44Z'
    name: cutn-contract-worker-2.18df7f2c281fca58
    namespace: quantum
    resourceVersion: '88766538'
    uid: 88ee13ed-feb8-4726-a2b5-8b3998f31066
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T02:36:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cutn-contract-worker-0
    namespace: quantum
    uid: 8f3436a4-80f8-4ca4-bff9-2a18ddedfc9a
  kind: Event
  lastTimestamp: '2026-10-18T02:36:52Z'
  message: Container image "registry.example.com/quantum/appliance:22.11" already present on machine
  metadata:
    creationTimestamp: '2026-10-18T02:36:52Z'
    name: cutn-contract-worker-0.18df7f2e0a3aacea
    namespace: quantum
    resourceVersion: '88765184'
    uid: 323edf4f-0012-4392-9d8c-dacdfa38e687
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T02:36:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cutn-contract-worker-0
    namespace: quantum
    uid: 8f3436a4-80f8-4ca4-bff9-2a18ddedfc9a
  kind: Event
  lastTimestamp: '2026-10-18T02:36:52Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-10-18T02:36:52Z'
    name: cutn-contract-worker-0.18df7f2df4cbc067
    namespace: quantum
    resourceVersion: '88765347'
    uid: 7f80e6bc-1e67-473e-9e96-e627a2b76eec
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T02:36:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cutn-contract-worker-0
    namespace: quantum
    uid: 8f3436a4-80f8-4ca4-bff9-2a18ddedfc9a
  kind: Event
  lastTimestamp: '2026-10-18T02:36:52Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-10-18T02:36:52Z'
    name: cutn-contract-worker-0.18df7f2e0f348da4
    namespace: quantum
    resourceVersion: '88765446'
    uid: 4378e8df-4729-4288-a2e8-79f109b23100
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T02:36:53Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cutn-contract-worker-1
    namespace: quantum
    uid: 0ef50637-0104-47b0-9a22-da4df1133cef
  kind: Event
  lastTimestamp: '2026-10-18T02:36:53Z'
  message: Container image "registry.example.com/quantum/appliance:22.11" already present on machine
  metadata:
    creationTimestamp: '2026-10-18T02:36:53Z'
    name: cutn-contract-worker-1.18df7f2e3eacbe38
    namespace: quantum
    resourceVersion: '88765733'
    uid: 901db04a-e609-457b-9b68-b38e469097ca
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T02:36:53Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cutn-contract-worker-1
    namespace: quantum
    uid: 0ef50637-0104-47b0-9a22-da4df1133cef
  kind: Event
  lastTimestamp: '2026-10-18T02:36:53Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-10-18T02:36:53Z'
    name: cutn-contract-worker-1.18df7f2e3003515d
    namespace: quantum
    resourceVersion: '88766107'
    uid: 4472835a-a643-406e-b68f-446093769a20
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T02:36:53Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cutn-contract-worker-1
    namespace: quantum
    uid: 0ef50637-0104-47b0-9a22-da4df1133cef
  kind: Event
  lastTimestamp: '2026-10-18T02:36:53Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-10-18T02:36:53Z'
    name: cutn-contract-worker-1.18df7f2e339c5620
    namespace: quantum
    resourceVersion: '88766268'
    uid: 06fa76c3-b3b5-4284-9d82-427219f6b0fb
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T02:36:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cutn-contract-worker-2
    namespace: quantum
    uid: eb5b42ba-886b-4454-a495-dced18ecdb33
  kind: Event
  lastTimestamp: '2026-10-18T02:36:54Z'
  message: Container image "registry.example.com/quantum/appliance:22.11" already present on machine
  metadata:
    creationTimestamp: '2026-10-18T02:36:54Z'
    name: cutn-contract-worker-2.18df7f2e6d02160d
    namespace: quantum
    resourceVersion: '88766872'
    uid: 5833c302-b01f-4574-aa85-b0522b04fde7
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T02:36:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cutn-contract-worker-2
    namespace: quantum
    uid: eb5b42ba-886b-4454-a495-dced18ecdb33
  kind: Event
  lastTimestamp: '2026-10-18T02:36:54Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-10-18T02:36:54Z'
    name: cutn-contract-worker-2.18df7f2e6abe7fc6
    namespace: quantum
    resourceVersion: '88767035'
    uid: 7947230f-9e90-480e-8bab-d75416ee4af2
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T02:36:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cutn-contract-worker-2
    namespace: quantum
    uid: eb5b42ba-886b-4454-a495-dced18ecdb33
  kind: Event
  lastTimestamp: '2026-10-18T02:36:54Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-10-18T02:36:54Z'
    name: cutn-contract-worker-2.18df7f2e7886a3b4
    namespace: quantum
    resourceVersion: '88767075'
    uid: 3d77ab4b-6292-41ef-9576-e91cc8562b77
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 6
  firstTimestamp: '2026-10-18T02:36:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cutn-contract-launcher-xj9ks
    namespace: quantum
    uid: 221e8ad0-a970-4e91-9d2b-63bcbffc1593
  kind: Event
  lastTimestamp: '2026-10-18T02:39:45Z'
  message: Container image "registry.example.com/quantum/appliance:22.11" already present on machine
  metadata:
    creationTimestamp: '2026-10-18T02:36:47Z'
    name: cutn-contract-launcher-xj9ks.18df7f2cd3e60abf
    namespace: quantum
    resourceVersion: '88763880'
    uid: b187c885-08a2-4b63-aab6-53ff2052bb20
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 6
  firstTimestamp: '2026-10-18T02:36:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cutn-contract-launcher-xj9ks
    namespace: quantum
    uid: 221e8ad0-a970-4e91-9d2b-63bcbffc1593
  kind: Event
  lastTimestamp: '2026-10-18T02:39:45Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-10-18T02:36:47Z'
    name: cutn-contract-launcher-xj9ks.18df7f2ce61b8f8f
    namespace: quantum
    resourceVersion: '88764187'
    uid: 309c6b1f-c354-4c2d-a8cc-83bc7813160f
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 6
  firstTimestamp: '2026-10-18T02:36:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cutn-contract-launcher-xj9ks
    namespace: quantum
    uid: 221e8ad0-a970-4e91-9d2b-63bcbffc1593
  kind: Event
  lastTimestamp: '2026-10-18T02:39:45Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-10-18T02:36:47Z'
    name: cutn-contract-launcher-xj9ks.18df7f2ccf3ef911
    namespace: quantum
    resourceVersion: '88764334'
    uid: 9309a6d9-a298-45be-b2b8-12d7c7ee4d55
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 20
  firstTimestamp: '2026-10-18T02:37:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cutn-contract-launcher-xj9ks
    namespace: quantum
    uid: 221e8ad0-a970-4e91-9d2b-63bcbffc1593
  kind: Event
  lastTimestamp: '2026-10-18T02:41:25Z'
  message: Back-off restarting failed container launcher in pod cutn-contract-launcher-xj9ks_quantum(221e8ad0-a970-4e91-9d2b-63bcbffc1593)
  metadata:
    creationTimestamp: '2026-10-18T02:37:12Z'
    name: cutn-contract-launcher-xj9ks.18df7f32a7f5c632
    namespace: quantum
    resourceVersion: '88763419'
    uid: 4ef6c2d4-e0c9-45f2-9f1a-61e0739c204e
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Warning
kind: List
metadata:
  resourceVersion: ''
