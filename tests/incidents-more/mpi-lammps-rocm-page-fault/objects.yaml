apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-09-16T04:39:58Z'
    generation: 1
    name: melt-hip
    namespace: materials
    resourceVersion: '60592346'
    uid: c2f7e0b3-9ddb-40a4-a67b-53fb4e7515be
  spec:
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - mpirun
              - --allow-run-as-root
              - -np
              - '10'
              - lmp_hip
              - -in
              - in.melt
              - -sf
              - gpu
              - -pk
              - gpu
              - '1'
              image: registry.example.com/hpc/lammps-hip:19jul
              name: launcher
              resources:
                limits:
                  cpu: '1'
                  memory: 2Gi
      Worker:
        replicas: 1
        template:
          spec:
            containers:
            - image: registry.example.com/hpc/lammps-hip:19jul
              name: worker
              resources:
                limits:
                  amd.com/gpu: '1'
                  cpu: '16'
                  memory: 32Gi
    runPolicy:
      backoffLimit: 0
    slotsPerWorker: 10
  status:
    completionTime: '2026-09-16T04:40:29Z'
    conditions:
    - lastTransitionTime: '2026-09-16T04:39:58Z'
      lastUpdateTime: '2026-09-16T04:39:58Z'
      message: MPIJob materials/melt-hip is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-09-16T04:40:29Z'
      lastUpdateTime: '2026-09-16T04:40:29Z'
      message: MPIJob materials/melt-hip is running.
      reason: MPIJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-09-16T04:40:29Z'
      lastUpdateTime: '2026-09-16T04:40:29Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    replicaStatuses:
      Launcher:
        failed: 1
      Worker:
        active: 1
    startTime: '2026-09-16T04:39:58Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-09-16T04:39:59Z'
    generation: 1
    labels:
      app: melt-hip
    name: melt-hip-launcher
    namespace: materials
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: melt-hip
      uid: c2f7e0b3-9ddb-40a4-a67b-53fb4e7515be
    resourceVersion: '60592472'
    uid: 804b18d7-6f89-4e57-ab3e-f060ac7c7a1a
  spec:
    backoffLimit: 0
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 804b18d7-6f89-4e57-ab3e-f060ac7c7a1a
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 804b18d7-6f89-4e57-ab3e-f060ac7c7a1a
          batch.kubernetes.io/job-name: melt-hip-launcher
          controller-uid: 804b18d7-6f89-4e57-ab3e-f060ac7c7a1a
          job-name: melt-hip-launcher
          training.kubeflow.org/job-name: melt-hip
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - mpirun
          - --allow-run-as-root
          - -np
          - '10'
          - lmp_hip
          - -in
          - in.melt
          - -sf
          - gpu
          - -pk
          - gpu
          - '1'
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
            value: '10'
          - name: NVIDIA_VISIBLE_DEVICES
          - name: NVIDIA_DRIVER_CAPABILITIES
          image: registry.example.com/hpc/lammps-hip:19jul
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
        hostname: melt-hip-launcher
        restartPolicy: Never
        subdomain: melt-hip
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: melt-hip-ssh
        - configMap:
            name: melt-hip-config
          name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: '2026-09-16T04:40:28Z'
      lastTransitionTime: '2026-09-16T04:40:28Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: FailureTarget
    - lastProbeTime: '2026-09-16T04:40:28Z'
      lastTransitionTime: '2026-09-16T04:40:28Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 1
    ready: 0
    startTime: '2026-09-16T04:39:59Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-16T04:39:59Z'
    generateName: melt-hip-launcher-
    labels:
      batch.kubernetes.io/controller-uid: 804b18d7-6f89-4e57-ab3e-f060ac7c7a1a
      batch.kubernetes.io/job-name: melt-hip-launcher
      controller-uid: 804b18d7-6f89-4e57-ab3e-f060ac7c7a1a
      job-name: melt-hip-launcher
      training.kubeflow.org/job-name: melt-hip
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: melt-hip-launcher-hvxb6
    namespace: materials
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: melt-hip-launcher
      uid: 804b18d7-6f89-4e57-ab3e-f060ac7c7a1a
    resourceVersion: '60594260'
    uid: 8691af17-fadd-4b54-b500-892745370111
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '10'
      - lmp_hip
      - -in
      - in.melt
      - -sf
      - gpu
      - -pk
      - gpu
      - '1'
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
        value: '10'
      - name: NVIDIA_VISIBLE_DEVICES
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/hpc/lammps-hip:19jul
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
    hostname: melt-hip-launcher
    nodeName: cpu-node-18
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: melt-hip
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
        secretName: melt-hip-ssh
    - configMap:
        name: melt-hip-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-16T04:40:26Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-16T04:40:00Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-16T04:40:25Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-16T04:40:25Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-16T04:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://c67241aefa5d5189beb55f0c73b7e17ceb2f6192d2181be893d6d29c8e642038
      image: registry.example.com/hpc/lammps-hip:19jul
      imageID: registry.example.com/hpc/lammps-hip@sha256:479dd0ad2d526b7c1c82d94774c508bc53ec941118af6a3ac7ae8d65877cd55c
      lastState: {}
      name: launcher
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://c67241aefa5d5189beb55f0c73b7e17ceb2f6192d2181be893d6d29c8e642038
          exitCode: 134
          finishedAt: '2026-09-16T04:40:25Z'
          reason: Error
          startedAt: '2026-09-16T04:40:03Z'
    hostIP: 10.20.0.28
    phase: Failed
    podIP: 10.42.18.37
    qosClass: Guaranteed
    startTime: '2026-09-16T04:40:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-16T04:39:59Z'
    labels:
      training.kubeflow.org/job-name: melt-hip
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: melt-hip-worker-0
    namespace: materials
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: melt-hip
      uid: c2f7e0b3-9ddb-40a4-a67b-53fb4e7515be
    resourceVersion: '60594787'
    uid: faaaa9a1-906d-4ce6-a962-5919da897f94
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/hpc/lammps-hip:19jul
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          amd.com/gpu: '1'
          cpu: '16'
          memory: 32Gi
        requests:
          amd.com/gpu: '1'
          cpu: '16'
          memory: 32Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - melt-hip.materials.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: melt-hip-worker-0
    nodeName: gpu-node-19
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: melt-hip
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
        secretName: melt-hip-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-16T04:40:02Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-16T04:40:00Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-16T04:40:08Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-16T04:40:08Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-16T04:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0d6ef5d960105a46b9693c5f20d23cbe579d19dd371fab5bd849846a93c98b09
      image: registry.example.com/hpc/lammps-hip:19jul
      imageID: registry.example.com/hpc/lammps-hip@sha256:479dd0ad2d526b7c1c82d94774c508bc53ec941118af6a3ac7ae8d65877cd55c
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-16T04:40:08Z'
    hostIP: 10.20.0.29
    phase: Running
    podIP: 10.42.19.25
    qosClass: Guaranteed
    startTime: '2026-09-16T04:40:00Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-16T04:39:59Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: melt-hip-launcher
    namespace: materials
    uid: 804b18d7-6f89-4e57-ab3e-f060ac7c7a1a
  kind: Event
  lastTimestamp: '2026-09-16T04:39:59Z'
  message: 'Created pod: melt-hip-launcher-hvxb6'
  metadata:
    creationTimestamp: '2026-09-16T04:39:59Z'
    name: melt-hip-launcher.18d5b353c9a54426
    namespace: materials
    resourceVersion: '60592594'
    uid: dcad48c9-f55d-4874-a509-333469b5d11f
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-16T04:40:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: melt-hip-launcher-hvxb6
    namespace: materials
    uid: 8691af17-fadd-4b54-b500-892745370111
  kind: Event
  lastTimestamp: '2026-09-16T04:40:00Z'
  message: Successfully assigned materials/melt-hip-launcher-hvxb6 to cpu-node-18
  metadata:
    creationTimestamp: '2026-09-16T04:40:00Z'
    name: melt-hip-launcher-hvxb6.18d5b353f0e4ead0
    namespace: materials
    resourceVersion: '60593265'
    uid: 7538fb17-ec6d-4362-9024-cd3868468872
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-16T04:40:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: melt-hip-worker-0
    namespace: materials
    uid: faaaa9a1-906d-4ce6-a962-5919da897f94
  kind: Event
  lastTimestamp: '2026-09-16T04:40:00Z'
  message: Successfully assigned materials/melt-hip-worker-0 to gpu-node-19
  metadata:
    creationTimestamp: '2026-09-16T04:40:00Z'
    name: melt-hip-worker-0.18d5b353fabb6c9b
    namespace: materials
    resourceVersion: '60594439'
    uid: 7ea238d2-f931-49d6-a344-f68558defd05
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-16T04:40:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: melt-hip-launcher-hvxb6
    namespace: materials
    uid: 8691af17-fadd-4b54-b500-892745370111
  kind: Event
  lastTimestamp: '2026-09-16T04:40:03Z'
  message: Container image "registry.example.com/hpc/lammps-hip:19jul" already present on machine
  metadata:
    creationTimestamp: '2026-09-16T04:40:03Z'
    name: melt-hip-launcher-hvxb6.18d5b354ad2d28cd
    namespace: materials
    resourceVersion: '60593509'
    uid: 897883fb-4600-446b-b9fe-b35ef3ccb76e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-16T04:40:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: melt-hip-launcher-hvxb6
    namespace: materials
    uid: 8691af17-fadd-4b54-b500-892745370111
  kind: Event
  lastTimestamp: '2026-09-16T04:40:03Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-09-16T04:40:03Z'
    name: melt-hip-launcher-hvxb6.18d5b354b033b73d
    namespace: materials
    resourceVersion: '60593878'
    uid: 286bbf17-1af8-4df3-808e-bb822277417d
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-16T04:40:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: melt-hip-launcher-hvxb6
    namespace: materials
    uid: 8691af17-fadd-4b54-b500-892745370111
  kind: Event
  lastTimestamp: '2026-09-16T04:40:03Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-09-16T04:40:03Z'
    name: melt-hip-launcher-hvxb6.18d5b354a4fd6f1b
    namespace: materials
    resourceVersion: '60594193'
    uid: a53f63bb-4790-46c9-aef5-3917c96da76c
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-16T04:40:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: melt-hip-worker-0
    namespace: materials
    uid: faaaa9a1-906d-4ce6-a962-5919da897f94
  kind: Event
  lastTimestamp: '2026-09-16T04:40:08Z'
  message: Container image "registry.example.com/hpc/lammps-hip:19jul" already present on machine
  metadata:
    creationTimestamp: '2026-09-16T04:40:08Z'
    name: melt-hip-worker-0.18d5b355d290439f
    namespace: materials
    resourceVersion: '60594524'
    uid: 8a210c52-5114-48c4-afe0-c02a59db7ff9
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-16T04:40:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: melt-hip-worker-0
    namespace: materials
    uid: faaaa9a1-906d-4ce6-a962-5919da897f94
  kind: Event
  lastTimestamp: '2026-09-16T04:40:08Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-09-16T04:40:08Z'
    name: melt-hip-worker-0.18d5b355cba823c5
    namespace: materials
    resourceVersion: '60594674'
    uid: 1f6617dc-d404-468f-91fe-708cde4e78f0
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-16T04:40:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: melt-hip-worker-0
    namespace: materials
    uid: faaaa9a1-906d-4ce6-a962-5919da897f94
  kind: Event
  lastTimestamp: '2026-09-16T04:40:08Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-09-16T04:40:08Z'
    name: melt-hip-worker-0.18d5b355d6a6682d
    namespace: materials
    resourceVersion: '60594764'
    uid: 1707fa8d-efad-432d-8bde-b7cbc8655f4a
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-16T04:40:28Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: melt-hip-launcher
    namespace: materials
    uid: 804b18d7-6f89-4e57-ab3e-f060ac7c7a1a
  kind: Event
  lastTimestamp: '2026-09-16T04:40:28Z'
  message: Job has reached the specified backoff limit
  metadata:
    creationTimestamp: '2026-09-16T04:40:28Z'
    name: melt-hip-launcher.18d5b35a7658d6a9
    namespace: materials
    resourceVersion: '60592895'
    uid: 1aec6487-2689-431b-a89d-52841bbc4212
  reason: BackoffLimitExceeded
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Warning
kind: List
metadata:
  resourceVersion: ''
